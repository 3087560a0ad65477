// This file writes and reads moves in the notation that people use.
import { fromOf, nameOf, pieceFor, squareAt, toOf } from './fen';
import type { Board } from './fen';
import { SQUARES, boardAfter, canMove, isInCheck, movesFrom } from './movement';
import { EMPTY } from './squares';

/** These facts are enough to describe a move in any notation. Kinds of piece are lower-case letters. */
export interface MoveFacts {
  kind: string;
  from: string;
  to: string;
  /** This is as much of `from` as tells the piece from another of its kind that could go to the same square. */
  origin: string;
  taken?: string;
  isInPassing: boolean;
  promotion?: string;
  castling?: 'short' | 'long';
  threat?: 'check' | 'mate';
}

const kindOn = ({ squares }: Board, square: number): string => squares[square]!.toLowerCase();

function castlingOf(board: Board, move: string): MoveFacts['castling'] {
  const reach = kindOn(board, fromOf(move)) === 'k' && toOf(move) - fromOf(move);
  return reach === 2 ? 'short' : reach === -2 ? 'long' : undefined;
}

function originOf(board: Board, move: string): string {
  const from = move.slice(0, 2);
  if (kindOn(board, fromOf(move)) === 'p') return move[0] === move[2] ? '' : move[0]!;
  const rivals = SQUARES.filter(
    (square) =>
      square !== fromOf(move) &&
      board.squares[square] === board.squares[fromOf(move)] &&
      movesFrom(board, square).includes(nameOf(square) + move.slice(2)),
  ).map(nameOf);
  return ['', ...from].find((part) => !rivals.some((rival) => rival.includes(part))) ?? from;
}

export function factsOf(board: Board, move: string): MoveFacts {
  const kind = kindOn(board, fromOf(move));
  const isInPassing = kind === 'p' && toOf(move) === board.enPassant;
  const victim = isInPassing ? 'p' : kindOn(board, toOf(move));
  const after = boardAfter(board, move);
  return {
    kind,
    from: move.slice(0, 2),
    to: move.slice(2, 4),
    origin: originOf(board, move),
    taken: victim === EMPTY ? undefined : victim,
    isInPassing,
    promotion: move[4],
    castling: castlingOf(board, move),
    threat: isInCheck(after) ? (canMove(after) ? 'check' : 'mate') : undefined,
  };
}

/** Writes the move in standard algebraic notation. */
export function sanOf(board: Board, move: string): string {
  const { kind, to, origin, taken, promotion, castling, threat } = factsOf(board, move);
  const piece = kind === 'p' ? '' : kind.toUpperCase();
  const core = castling
    ? { short: 'O-O', long: 'O-O-O' }[castling]
    : `${piece}${origin}${taken ? 'x' : ''}${to}${promotion ? `=${promotion.toUpperCase()}` : ''}`;
  return core + (threat ? { check: '+', mate: '#' }[threat] : '');
}

/**
 * Tells whether text such as `bc4` names a piece that a pawn on the b file attacks, even if the capture is
 * illegal.
 */
function hasPawnAiming({ squares, turn }: Board, text: string): boolean {
  if (!/^b[ac][1-8]/.test(text)) return false;
  const rank = Number(text[2]) + (turn === 0 ? -1 : 1);
  return squares[squareAt(`b${rank}`)] === pieceFor(turn, 'p') && squares[squareAt(text.slice(1))] !== EMPTY;
}

/**
 * Returns the moves that typed text may mean. It reads forms such as `Nf3`, `nf3`, `g1-f3`, `exd5`, `e8=Q`
 * and `0-0`.
 */
export function movesMeant(board: Board, moves: readonly string[], text: string): string[] {
  const typed = text.replace(/e\.?p\.?\s*$|^\s*\d+\.+|[\s=x×:+#!?\p{Pd}]/giu, '');
  if (/^[o0]{2,3}$/i.test(typed))
    return moves.filter((move) => castlingOf(board, move) === (typed.length === 2 ? 'short' : 'long'));

  function read(kind: string | null, rest: string): string[] {
    const [, origin = '', to, promotion = ''] = /^([a-h]?[1-8]?)([a-h][1-8])([qrbn]?)$/.exec(rest) ?? [];
    return moves.filter(
      (move) =>
        move.slice(2, 4) === to &&
        move.slice(0, 2).includes(origin) &&
        move.endsWith(promotion) &&
        (kind ? kindOn(board, fromOf(move)) === kind : origin.length === 2 || isPawnMove(move, origin)),
    );
  }
  const isPawnMove = (move: string, origin: string): boolean =>
    kindOn(board, fromOf(move)) === 'p' && /[a-h]/.test(origin) === (move[0] !== move[2]);

  const small = typed.toLowerCase();
  const [asPawn, asPiece] = [read(null, small), read(small.charAt(0) || EMPTY, small.slice(1))];
  // Only `b` can be either a file or a piece. A move that is illegal as one must not be played as the other.
  const isBishop =
    typed.startsWith('B') && (/^b[a-h]/.test(small) || /[x×:]/i.test(text) || asPiece.length > 0);
  if (isBishop) return asPiece;
  return asPawn.length > 0 || hasPawnAiming(board, small) ? asPawn : asPiece;
}
