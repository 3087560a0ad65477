import { pieceFor } from '../../../games/chess/fen';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';

const KINDS = [
  { kind: 'q', worth: 9, atFirst: 1 },
  { kind: 'r', worth: 5, atFirst: 2 },
  { kind: 'b', worth: 3, atFirst: 2 },
  { kind: 'n', worth: 3, atFirst: 2 },
  { kind: 'p', worth: 1, atFirst: 8 },
];

const countOf = (squares: readonly string[], seat: Seat, kind: string): number =>
  squares.filter((piece) => piece === pieceFor(seat, kind)).length;

/**
 * Lists the pieces that a side has lost, most valuable first. A pawn that has become an extra piece is not
 * lost.
 */
export function lostBy(squares: readonly string[], seat: Seat): string[] {
  let promoted = 0;
  return KINDS.flatMap(({ kind, atFirst }) => {
    const short = atFirst - countOf(squares, seat, kind) - (kind === 'p' ? promoted : 0);
    promoted += Math.max(0, -short);
    return Array<string>(Math.max(0, short)).fill(kind);
  });
}

/** The lead is counted in pawns. */
export const leadOf = (squares: readonly string[], seat: Seat): number =>
  KINDS.reduce(
    (sum, { kind, worth }) =>
      sum + worth * (countOf(squares, seat, kind) - countOf(squares, otherSeat(seat), kind)),
    0,
  );
