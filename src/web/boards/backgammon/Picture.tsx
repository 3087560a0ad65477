import type { ReactNode } from 'react';
import type { PictureProps } from '../kit';

export const colours = '[--color-board:#5b2f17] [--color-board-edge:#331a0b] [--color-hole:#24130a]';

type Counts = Readonly<Record<number, number>>;

const USUAL: Counts = { 24: 2, 13: 5, 8: 3, 6: 5 };

/** The board is seen from White's side. Checkers on the bar and in the trays are left out. */
export default function Picture({
  position,
  className,
}: PictureProps<{ checkers: { white: Counts; black: Counts } }>): ReactNode {
  const { white, black } = position?.checkers ?? { white: USUAL, black: USUAL };
  return (
    <svg viewBox="-70 -70 140 140" aria-hidden className={className}>
      <rect x="-70" y="-70" width="140" height="140" rx="8" className="fill-board" />
      <path d="M-63-63h60V63h-60zM3-63h60V63H3z" fill="#cf9f62" />
      {Array.from({ length: 24 }, (_, index) => {
        const column = index < 12 ? 11 - index : index - 12;
        const [whites, blacks] = [white[index + 1] ?? 0, black[24 - index] ?? 0];
        return (
          <g
            key={index}
            transform={`scale(1 ${index < 12 ? -1 : 1})translate(${10 * column - (column < 6 ? 58 : 52)} -63)`}
          >
            <path d="M-5 0H5L0 52z" fill={index % 2 ? '#ecd9b0' : '#7a3519'} />
            {Array.from({ length: whites + blacks }, (_, at) => (
              <circle
                key={at}
                cy={5 + at * Math.min(10, 50 / (whites + blacks))}
                r="4.7"
                strokeWidth=".6"
                stroke="#5b2f17"
                fill={at < whites ? '#fff' : '#1a1f3d'}
              />
            ))}
          </g>
        );
      })}
    </svg>
  );
}
