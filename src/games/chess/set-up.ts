import { otherSeat } from '../game';
import { ownerOf, pieceFor, readFen, writeFen } from './fen';
import { CASTLINGS, isInCheck, withLegalEnPassant } from './movement';
import { positionAt } from './rules';
import type { ChessPosition } from './rules';
import { EMPTY } from './squares';

const FEN =
  /^([pnbrqkPNBRQK1-8]{1,8}\/){7}[pnbrqkPNBRQK1-8]{1,8} [wb]( (-|[KQkq]{1,4})( (-|[a-h][36])( \d{1,3}( \d{1,4})?)?)?)?$/;

const widthOf = (row: string): number => [...row].reduce((sum, sign) => sum + (Number(sign) || 1), 0);

/**
 * Reads an untrusted FEN, and returns null if the position cannot be played from. Impossible rights are
 * dropped. The last fields may be missing: White is then to move unless Black is in check, and nobody may
 * castle.
 */
export function setUp(text: string): ChessPosition | null {
  const fen = text.trim().replace(/\s+/g, ' ');
  if (/^\S+$/.test(fen)) return setUp(`${fen} w`) ?? setUp(`${fen} b`);
  const rows = fen.split(' ', 1)[0]!.split('/');
  if (!FEN.test(fen) || rows.some((row) => widthOf(row) !== 8) || /p/i.test(rows[0]! + rows[7])) return null;
  const board = readFen(fen);
  const { squares, turn, enPassant } = board;
  const isArmy = (king: string): boolean =>
    squares.filter((piece) => piece === king).length === 1 &&
    squares.filter((piece) => ownerOf(piece) === ownerOf(king)).length <= 16;
  if (!isArmy('K') || !isArmy('k') || isInCheck({ squares, turn: otherSeat(turn) })) return null;

  const castling = Object.entries(CASTLINGS)
    .filter(([right, homes]) => {
      const pieces = homes.map((home) => squares[home]).join('');
      return board.castling.includes(right) && pieces === pieceFor(ownerOf(right)!, 'kr');
    })
    .map(([right]) => right)
    .join('');
  const hasDoubleStepped =
    enPassant !== null &&
    enPassant >> 3 === (turn === 0 ? 2 : 5) &&
    squares[enPassant] === EMPTY &&
    squares[enPassant + (turn === 0 ? 8 : -8)] === pieceFor(otherSeat(turn), 'p');
  return positionAt(
    writeFen(withLegalEnPassant({ ...board, castling, enPassant: hasDoubleStepped ? enPassant : null })),
  );
}

/** Takes a FEN, or a position that has one. */
export function setUpFrom(position: unknown): ChessPosition | null {
  const { fen = position } = (position ?? {}) as Record<string, unknown>;
  return typeof fen === 'string' ? setUp(fen) : null;
}
