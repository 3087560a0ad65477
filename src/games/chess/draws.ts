import { otherSeat } from '../game';
import type { Seat } from '../game';
import { fromOf, isLight, ownerOf, toOf } from './fen';
import type { Board } from './fen';
import { SQUARES } from './movement';
import { EMPTY } from './squares';

/** Returns the board before these moves, which must have captured nothing and changed no castling right. */
export function boardBefore(board: Board, moves: readonly string[]): Board {
  const squares = [...board.squares];
  for (const move of moves.toReversed()) {
    squares[fromOf(move)] = squares[toOf(move)]!;
    squares[toOf(move)] = EMPTY;
  }
  const turn = moves.length % 2 === 0 ? board.turn : otherSeat(board.turn);
  return { ...board, squares, turn, quiet: board.quiet - moves.length };
}

/** Counts how often the position has occurred, including this time. */
export function timesSeen(board: Board, reversible: readonly string[]): number {
  let times = 1;
  for (let end = reversible.length, earlier = board; end >= 2; end -= 2) {
    earlier = boardBefore(earlier, reversible.slice(end - 2, end));
    if (earlier.squares.every((piece, square) => piece === board.squares[square])) times++;
  }
  return times;
}

/** Tells whether a side has the material for any mate at all, even one that the opponent helps with. */
export function canMate({ squares }: Board, seat: Seat): boolean {
  const kindsOf = (owner: Seat): string =>
    squares
      .filter((piece) => ownerOf(piece) === owner)
      .join('')
      .toLowerCase()
      .replace('k', '');
  const [own, theirs] = [kindsOf(seat), kindsOf(otherSeat(seat))];
  // A lone knight needs the king hemmed in by something that cannot simply take it.
  if (own === 'n') return /[^q]/.test(theirs);
  if (!/^b+$/.test(own)) return own !== '';
  const bishops = SQUARES.filter((square) => squares[square]!.toLowerCase() === 'b');
  return new Set(bishops.map(isLight)).size > 1 || /[pn]/.test(theirs);
}
