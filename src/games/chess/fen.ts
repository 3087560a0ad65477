// A board, and Forsyth–Edwards Notation for it. Square 0 is a8 and 63 is h1, in the order that a FEN lists them.
import type { Seat } from '../game';
import { EMPTY, squaresOf } from './squares';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface Board {
  /** A piece's letter, in capitals for White, or a space. */
  squares: string[];
  turn: Seat;
  /** Those of `KQkq` that are left. */
  castling: string;
  /** Where a pawn can be taken in passing. */
  passant: number | null;
  /** Half-moves since a capture or a pawn's move. */
  quiet: number;
  moveNumber: number;
}

export const ownerOf = (piece: string): Seat | null => (piece === EMPTY ? null : piece < 'a' ? 0 : 1);
export const pieceFor = (seat: Seat, kind: string): string => (seat === 0 ? kind.toUpperCase() : kind);

export const nameOf = (square: number): string => 'abcdefgh'[square % 8]! + (8 - (square >> 3));
export const squareAt = (name: string): number => name.charCodeAt(0) - 97 + 8 * (8 - Number(name[1]));
export const isLight = (square: number): boolean => (square + (square >> 3)) % 2 === 0;

export const fromOf = (move: string): number => squareAt(move);
export const toOf = (move: string): number => squareAt(move.slice(2));

/** It must be well formed. Text from outside goes through `setUp`. */
export function readFen(fen: string): Board {
  const [, turn, castling = '-', passant = '-', quiet = 0, moveNumber = 1] = fen.split(' ');
  return {
    squares: squaresOf(fen),
    turn: turn === 'w' ? 0 : 1,
    castling: castling === '-' ? '' : castling,
    passant: passant === '-' ? null : squareAt(passant),
    quiet: Number(quiet),
    moveNumber: Number(moveNumber),
  };
}

export function writeFen({ squares, turn, castling, passant, quiet, moveNumber }: Board): string {
  let rows = '';
  for (let square = 0, gap = 0; square < 64; square++) {
    if (squares[square] === EMPTY) gap++;
    else [rows, gap] = [rows + (gap || '') + squares[square], 0];
    if (square % 8 === 7) [rows, gap] = [rows + (gap || '') + (square < 63 ? '/' : ''), 0];
  }
  const passing = passant === null ? '-' : nameOf(passant);
  return `${rows} ${'wb'[turn]} ${castling || '-'} ${passing} ${quiet} ${moveNumber}`;
}
