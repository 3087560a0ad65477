import { TWO_SEATS, otherSeat } from '../game';
import type { Game, Outcome } from '../game';
import { placesFor } from '../places';
import { canMate, timesSeen } from './draws';
import { facts } from './facts';
import { START, fromOf, readFen, writeFen } from './fen';
import type { Board } from './fen';
import { boardAfter, canMove, isInCheck, kingOf, movesFrom, movesOf } from './movement';
import { EMPTY, squaresOf } from './squares';

export interface ChessPosition {
  fen: string;
  /**
   * These are the moves since the last irreversible one, kept to detect repetition. There are never more than
   * 100.
   */
  reversible: readonly string[];
}

export const positionAt = (fen: string): ChessPosition => ({ fen, reversible: [] });

function drawOf(board: Board, { reversible }: ChessPosition): string | undefined {
  if (!TWO_SEATS.some((seat) => canMate(board, seat))) return 'insufficient_material';
  if (timesSeen(board, reversible) >= 3) return 'repetition';
  return board.quiet >= 100 ? 'fifty_moves' : undefined;
}

function outcome(position: ChessPosition): Outcome | null {
  const board = readFen(position.fen);
  const isStuck = !canMove(board);
  if (isStuck && isInCheck(board)) {
    const king = kingOf(board.squares, board.turn);
    return { places: placesFor(otherSeat(board.turn)), cells: [[king >> 3, king % 8]], detail: 'checkmate' };
  }
  const detail = isStuck ? 'stalemate' : drawOf(board, position);
  return detail ? { places: placesFor(null), cells: [], detail } : null;
}

/** A move is UCI text, such as `e2e4`, `e1g1` or `e7e8q`. */
export const chess: Game<ChessPosition, string> = {
  ...facts,
  start: () => positionAt(START),
  turn: ({ fen }) => (fen.includes(' w ') ? 0 : 1),

  legalMoves(position) {
    const board = readFen(position.fen);
    return drawOf(board, position) ? [] : movesOf(board);
  },

  findMove(position, wanted) {
    const move = typeof wanted === 'string' ? wanted.trim().toLowerCase() : '';
    if (!/^([a-h][1-8]){2}[qrbn]?$/.test(move)) return undefined;
    const board = readFen(position.fen);
    return movesFrom(board, fromOf(move)).includes(move) && !drawOf(board, position) ? move : undefined;
  },

  play({ fen, reversible }, move) {
    const before = readFen(fen);
    const after = boardAfter(before, move);
    const isReversible = after.quiet > 0 && after.castling === before.castling && before.enPassant === null;
    return { fen: writeFen(after), reversible: isReversible ? [...reversible, move] : [] };
  },

  outcome,
  canStillWin: ({ fen }, seat) => canMate(readFen(fen), seat),

  board({ fen }) {
    const cells = squaresOf(fen).map((piece) => (piece === EMPTY ? null : piece));
    return Array.from({ length: 8 }, (_, row) => cells.slice(row * 8, row * 8 + 8));
  },

  fen: ({ fen }) => fen,
};
