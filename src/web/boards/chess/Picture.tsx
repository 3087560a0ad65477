import type { ReactNode } from 'react';
import type { ChessPosition } from '../../../games/chess/rules';
import { EMPTY, squaresOf } from '../../../games/chess/squares';
import type { PictureProps } from '../kit';
import { PieceShape } from './PieceShape';
import { Squares } from './Squares';

/** The sample is one corner of a board, since a whole board is too detailed for a card. */
const SAMPLE = '2rk4/1N1p4/8/Q1K5';

export const colours = '[--color-board:#2f6b4f] [--color-board-edge:#1b4331] [--color-hole:#12301f]';

export default function Picture({ position, className }: PictureProps<ChessPosition>): ReactNode {
  const zoom = position ? 1 : 2;
  return (
    <svg viewBox="-36 -36 872 890" aria-hidden className={className}>
      <rect x="-36" width="872" height="854" rx="50" className="fill-board-edge" />
      <rect x="-36" y="-36" width="872" height="872" rx="50" className="fill-board" />
      <svg width="800" height="800" viewBox={`0 0 ${800 / zoom} ${800 / zoom}`}>
        <Squares />
        {squaresOf(position?.fen ?? SAMPLE).map(
          (piece, square) =>
            piece !== EMPTY && (
              <g key={square} transform={`translate(${(square % 8) * 100} ${(square >> 3) * 100})`}>
                <PieceShape piece={piece} />
              </g>
            ),
        )}
      </svg>
    </svg>
  );
}
