import type { ReactNode } from 'react';
import type { Tile } from '../../../games/dominoes/tiles';
import type { PictureProps } from '../kit';
import { TileShape } from './TileShape';

export const colours = '[--color-board:#0f5a45] [--color-board-edge:#08382b] [--color-hole:#06281f]';

const SAMPLE: Tile[] = [
  [1, 4],
  [4, 2],
  [2, 6],
  [6, 3],
  [3, 3],
  [3, 5],
  [5, 1],
];

/** Each spot is a centre and a number of quarter turns. Together they make a line that bends twice. */
const SPOTS = [
  [-40, -80, 2],
  [-100, -60, 1],
  [-80, 0, 0],
  [0, 0, 0],
  [80, 0, 0],
  [100, 60, 1],
  [40, 80, 2],
] as const;

/** Draws up to seven tiles from one end of the line. */
export default function Picture({ position, className }: PictureProps<{ line: readonly Tile[] }>): ReactNode {
  const line = (position?.line ?? SAMPLE).slice(0, SPOTS.length);
  return (
    <svg viewBox="-150 -130 300 260" aria-hidden className={className}>
      <rect x="-150" y="-130" width="300" height="260" rx="18" className="fill-board" />
      {line.map((tile, at) => {
        const [x, y, turns] = SPOTS[at + ((SPOTS.length - line.length) >> 1)]!;
        return <TileShape key={at} tile={tile} transform={`translate(${x} ${y}) rotate(${90 * turns})`} />;
      })}
    </svg>
  );
}
