// This file reads and writes a board in Forsyth–Edwards Notation. Square 0 is a8 and 63 is h1, in the order
// of a FEN.
import type { Seat } from '../game';
import { EMPTY, squaresOf } from './squares';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface Board {
  /** Each square holds a piece's letter, in capitals for White, or a space. */
  squares: string[];
  turn: Seat;
  /** This holds the letters of `KQkq` whose rights remain. */
  castling: string;
  /** A pawn can be taken en passant on this square. */
  enPassant: number | null;
  /** This counts the half-moves since the last capture or pawn move. */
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

/** The FEN must be well formed. Untrusted text goes through `setUp` instead. */
export function readFen(fen: string): Board {
  const [, turn, castling = '-', enPassant = '-', quiet = 0, moveNumber = 1] = fen.split(' ');
  return {
    squares: squaresOf(fen),
    turn: turn === 'w' ? 0 : 1,
    castling: castling === '-' ? '' : castling,
    enPassant: enPassant === '-' ? null : squareAt(enPassant),
    quiet: Number(quiet),
    moveNumber: Number(moveNumber),
  };
}

export function writeFen({ squares, turn, castling, enPassant, quiet, moveNumber }: Board): string {
  let rows = '';
  for (let square = 0, gap = 0; square < 64; square++) {
    const isEmpty = squares[square] === EMPTY;
    const endsRow = square % 8 === 7;
    if (isEmpty) gap++;
    if (gap > 0 && (!isEmpty || endsRow)) {
      rows += gap;
      gap = 0;
    }
    if (!isEmpty) rows += squares[square];
    if (endsRow && square < 63) rows += '/';
  }
  const passing = enPassant === null ? '-' : nameOf(enPassant);
  return `${rows} ${'wb'[turn]} ${castling || '-'} ${passing} ${quiet} ${moveNumber}`;
}
