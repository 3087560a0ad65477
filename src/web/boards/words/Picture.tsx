import type { ReactNode } from 'react';
import type { WordsPosition } from '../../../games/words/rules';
import type { PictureProps } from '../kit';

export const colours = '[--color-board:#0e6470] [--color-board-edge:#083d45] [--color-hole:#083d45]';

const SAMPLE = { letters: '', owners: [1, null, null, 0] };
/** The sample's letters are strokes, so that they look the same before any font has loaded. */
const STROKES =
  'M26 36q-4 22 24 22t24-22M50 74v1M126 32l12 38 12-30 12 30 12-38M32 170l18-42 18 42M39 157h22M170 126v34q0 10-12 10h-18q-12 0-10-14M153 140c-12-3-11 9-2 9l-10 5';

export default function Picture({ position, className }: PictureProps<WordsPosition>): ReactNode {
  const { letters, owners } = position ?? SAMPLE;
  const side = position ? 5 : 2;
  return (
    <svg viewBox={`-10 -10 ${side * 100 + 20} ${side * 100 + 20}`} aria-hidden className={className}>
      <rect x="-10" y="-10" width={side * 100 + 20} height={side * 100 + 20} rx="28" className="fill-board" />
      {owners.map((owner, tile) => (
        <g key={tile} transform={`translate(${(tile % side) * 100} ${Math.floor(tile / side) * 100})`}>
          <rect
            x="5"
            y="5"
            width="90"
            height="90"
            rx={owner === 1 ? 38 : 16}
            className={owner === null ? 'fill-ivory' : owner === 0 ? 'fill-red' : 'fill-yellow'}
          />
          {position && (
            <text
              x="50"
              y="68"
              fontSize="54"
              textAnchor="middle"
              className="fill-night font-arabic font-bold uppercase"
            >
              {letters[tile]}
            </text>
          )}
        </g>
      ))}
      {!position && (
        <path
          d={STROKES}
          fill="none"
          strokeWidth="8"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="stroke-night"
        />
      )}
    </svg>
  );
}
