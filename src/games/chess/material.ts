// This file counts material, in pawns: what a capture wins, and what a line of moves has won once it is calm.
import { fromOf, ownerOf, toOf } from './fen';
import type { Board } from './fen';
import { PAWN_RAYS, RAYS, SQUARES, boardAfter, canMove, isInCheck, movesFrom } from './movement';
import { EMPTY } from './squares';

/** The king's worth only ranks it above the rest. */
const WORTH: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 100, [EMPTY]: 0 };

export const kindOn = ({ squares }: Board, square: number): string => squares[square]!.toLowerCase();
export const worthOn = (board: Board, square: number): number => WORTH[kindOn(board, square)]!;

/** Lists, for each direction in which the piece on `from` attacks, the occupied squares, nearest first. */
export function linesFrom(board: Board, from: number): number[][] {
  const kind = kindOn(board, from);
  const rays = kind === 'p' ? PAWN_RAYS[ownerOf(board.squares[from]!)!]! : RAYS[kind]!;
  return rays[from]!.map((ray) => ray.filter((square) => board.squares[square] !== EMPTY));
}

/** Lists the pieces of one side that bear on an occupied square, whether or not they are free to move. */
export const bearingOn = (board: Board, square: number, seat: number): number[] =>
  SQUARES.filter(
    (from) =>
      ownerOf(board.squares[from]!) === seat && linesFrom(board, from).some(([first]) => first === square),
  );

/** Returns the material that a move takes, and that it adds by promotion. */
export function takenBy(board: Board, move: string): number {
  const isInPassing = toOf(move) === board.enPassant && kindOn(board, fromOf(move)) === 'p';
  return (isInPassing ? 1 : worthOn(board, toOf(move))) + (move[4] ? WORTH[move[4]]! - 1 : 0);
}

/** Returns what the side to move wins by captures on one square, when each side may stop as it likes. */
export function exchangeOn(board: Board, square: number): number {
  const [capture] = bearingOn(board, square, board.turn)
    .sort((a, b) => worthOn(board, a) - worthOn(board, b))
    .flatMap((from) => movesFrom(board, from).filter((move) => toOf(move) === square));
  return capture ? Math.max(0, takenBy(board, capture) - exchangeOn(boardAfter(board, capture), square)) : 0;
}

/** Returns the most that the side to move wins by an exchange on any one square. */
export const bestExchange = (board: Board): number =>
  Math.max(
    ...SQUARES.map((square) =>
      ownerOf(board.squares[square]!) === 1 - board.turn ? exchangeOn(board, square) : 0,
    ),
  );

/** Returns the start, then the board after each move. */
export function boardsOf(start: Board, line: readonly string[]): Board[] {
  const boards = [start];
  for (const move of line) boards.push(boardAfter(boards.at(-1)!, move));
  return boards;
}

export const isMate = (board: Board): boolean => isInCheck(board) && !canMove(board);

const isForcing = (board: Board, move: string): boolean =>
  takenBy(board, move) > 0 || isInCheck(board) || isInCheck(boardAfter(board, move));

/**
 * Follows a line for at least `least` half-moves, and on until two in a row force nothing. Returns how many that took,
 * and what the side that began has won by then. If the line stops in the middle of an exchange, that is finished.
 */
export function settle(start: Board, line: readonly string[], least = 1): { gain: number; length: number } {
  const boards = boardsOf(start, line);
  const isCalm = (at: number): boolean => at >= line.length || !isForcing(boards[at]!, line[at]!);
  let length = Math.min(least, line.length);
  while (!isCalm(length) || !isCalm(length + 1)) length++;
  const signAt = (at: number): number => (at % 2 === 0 ? 1 : -1);
  let gain = line
    .slice(0, length)
    .reduce((sum, move, at) => sum + signAt(at) * takenBy(boards[at]!, move), 0);
  if (length > 0 && length === line.length)
    gain += signAt(length) * exchangeOn(boards[length]!, toOf(line.at(-1)!));
  return { gain, length };
}
