import type { ReactNode } from 'react';
import type { Tile } from '../../../games/dominoes/tiles';

/** Each number lists its pips as cells of a three-by-three grid. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '012678'];

const pipsAt = (number: number, centre: number): string =>
  [...PIPS[number]!]
    .map((cell) => `M${centre + (+cell % 3) * 10 - 10} ${Math.floor(+cell / 3) * 10 - 10}h.01`)
    .join('');

/** This must be drawn inside an SVG. The tile lies across the origin in a space of 80 by 40, with its first number on the left. */
export function TileShape({ tile, transform }: { tile: Tile; transform?: string }): ReactNode {
  return (
    <g transform={transform} strokeLinecap="round">
      <rect
        x="-38.5"
        y="-18.5"
        width="77"
        height="37"
        rx="6"
        fill="#fffaea"
        stroke="#cdbf98"
        strokeWidth="1.5"
      />
      <path d="M0-13v26" stroke="#b3a47c" strokeWidth="1.5" />
      <path d={pipsAt(tile[0], -19.5) + pipsAt(tile[1], 19.5)} stroke="#171b2e" strokeWidth="7.4" />
    </g>
  );
}
