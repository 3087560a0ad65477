import type { ReactNode } from 'react';

/** For use inside an SVG: a tick on a disc, or a cross on a square. */
export function MarkBadge({
  isGood,
  x,
  y,
  size = 1,
}: {
  isGood: boolean;
  x: number;
  y: number;
  size?: number;
}): ReactNode {
  return (
    <g data-mark={isGood ? 'good' : 'bad'} transform={`translate(${x} ${y}) scale(${size})`}>
      <rect
        x="-25"
        y="-25"
        width="50"
        height="50"
        rx={isGood ? 25 : 10}
        className={isGood ? 'fill-mint' : 'fill-white'}
      />
      <path
        d={isGood ? 'M-12 1l8 9L12-9' : 'M-10-10l20 20m0-20-20 20'}
        fill="none"
        strokeWidth="7"
        strokeLinecap="round"
        strokeLinejoin="round"
        className={isGood ? 'stroke-night' : 'stroke-red-deep'}
      />
    </g>
  );
}
