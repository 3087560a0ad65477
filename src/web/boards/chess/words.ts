// This file puts moves and positions into words, for screen readers and reviews.
import { nameOf, ownerOf } from '../../../games/chess/fen';
import type { Board } from '../../../games/chess/fen';
import { SQUARES } from '../../../games/chess/movement';
import { factsOf } from '../../../games/chess/notation';
import type { Seat } from '../../../games/game';
import type { TFunction } from '../../../protocol/strings';

export function sayMove(t: TFunction, board: Board, move: string): string {
  const { kind, from, to, origin, taken, isInPassing, promotion, castling, threat } = factsOf(board, move);
  const named = (each?: string): string | undefined => each && t(`chessBoard:kinds.${each}`);
  const piece = origin ? t('chessBoard:move.from', { piece: named(kind), from }) : named(kind);
  const parts = [
    t(`chessBoard:move.${castling ?? (taken ? 'takes' : 'goes')}`, { piece, to, taken: named(taken) }),
    isInPassing && t('chessBoard:move.inPassing'),
    promotion && t('chessBoard:move.promotes', { piece: t(`chessBoard:promotions.${promotion}`) }),
    threat && t(`chessBoard:move.${threat}`),
  ];
  return parts.filter(Boolean).join(t('common:listSeparator'));
}

export function saySquare(t: TFunction, piece: string, square: number): string {
  const owner = ownerOf(piece);
  if (owner === null) return nameOf(square);
  return t(`chessBoard:square_${owner === 0 ? 'white' : 'black'}`, {
    square: nameOf(square),
    piece: t(`chessBoard:kinds.${piece.toLowerCase()}`),
  });
}

/** Says where a side's pieces stand, starting with the king. */
export function sayPieces(t: TFunction, { squares }: Board, seat: Seat): string {
  const pieces = [...'kqrbnp'].flatMap((kind) =>
    SQUARES.filter(
      (square) => ownerOf(squares[square]!) === seat && squares[square]!.toLowerCase() === kind,
    ).map((square) => `${t(`chessBoard:kinds.${kind}`)} ${nameOf(square)}`),
  );
  return `${t(`chessBoard:cells.${seat === 0 ? 'white' : 'black'}`)}: ${pieces.join(t('common:listSeparator'))}.`;
}
