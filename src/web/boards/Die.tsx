import type { ReactNode } from 'react';

/** Each face lists its pips on a grid of three by three, which is numbered row by row. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

interface Props {
  face: number;
  isDark?: boolean;
  className?: string;
}

export function Die({ face, isDark, className }: Props): ReactNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden className={className}>
      <rect
        x="2"
        y="2"
        width="96"
        height="96"
        rx="22"
        strokeWidth="4"
        className={isDark ? 'fill-night stroke-ivory' : 'fill-white stroke-night'}
      />
      {Array.from(PIPS[face - 1]!, Number).map((pip) => (
        <circle
          key={pip}
          cx={27 + 23 * (pip % 3)}
          cy={27 + 23 * Math.floor(pip / 3)}
          r={face === 1 ? 13 : 9}
          className={isDark ? 'fill-white' : 'fill-night'}
        />
      ))}
    </svg>
  );
}
