import type { ReactNode } from 'react';
import { pieceFor } from '../../../games/chess/fen';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { leadOf, lostBy } from './material';
import { PieceShape } from './PieceShape';

/** Draws, inside an SVG, what a side has captured and by how much it leads. */
export function Captured({ squares, by, y }: { squares: readonly string[]; by: Seat; y: number }): ReactNode {
  const kinds = lostBy(squares, otherSeat(by));
  const lead = leadOf(squares, by);
  // Pieces of the same kind overlap.
  const placeOf = (index: number): number => 44 * index + 44 * (new Set(kinds.slice(0, index + 1)).size - 1);
  return (
    <g data-captured={kinds.join('')} transform={`translate(14 ${y}) scale(0.48)`}>
      {kinds.map((kind, index) => (
        <g key={index} transform={`translate(${placeOf(index)})`}>
          <PieceShape piece={pieceFor(otherSeat(by), kind)} />
        </g>
      ))}
      {lead > 0 && (
        <text
          x={kinds.length > 0 ? placeOf(kinds.length - 1) + 100 : 10}
          y="76"
          fontSize="66"
          className="fill-white font-sans font-bold"
        >
          +{lead}
        </text>
      )}
    </g>
  );
}
