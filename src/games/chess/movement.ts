// This file says how the pieces move. A move is UCI text: two squares, and a letter for a promotion.
import { otherSeat } from '../game';
import type { Seat } from '../game';
import { fromOf, nameOf, ownerOf, pieceFor, toOf } from './fen';
import type { Board } from './fen';
import { EMPTY } from './squares';

export const SQUARES = Array.from({ length: 64 }, (_, square) => square);
export const PROMOTIONS = ['q', 'r', 'b', 'n'];

/** Each castling right maps to the home squares of its king and its rook. */
export const CASTLINGS: Record<string, readonly [king: number, rook: number]> = {
  K: [60, 63],
  Q: [60, 56],
  k: [4, 7],
  q: [4, 0],
};

/** Lists, for each square, the squares along each direction that passes `isStep`, nearest first. */
function raysOf(isStep: (down: number, across: number) => boolean, reach: number): number[][][] {
  const steps = [-2, -1, 0, 1, 2].flatMap((down, _, all) =>
    all.filter((across) => isStep(down, across)).map((across) => [down, across] as const),
  );
  return SQUARES.map((square) =>
    steps.map(([down, across]) =>
      Array.from({ length: reach }, (_, far) => [
        (square >> 3) + down * (far + 1),
        (square % 8) + across * (far + 1),
      ])
        .filter((place) => place.every((index) => index >= 0 && index < 8))
        .map(([row, file]) => row! * 8 + file!),
    ),
  );
}

const ofLength =
  (...squared: number[]) =>
  (down: number, across: number): boolean =>
    squared.includes(down ** 2 + across ** 2);

export const RAYS: Record<string, number[][][]> = {
  n: raysOf(ofLength(5), 1),
  b: raysOf(ofLength(2), 7),
  r: raysOf(ofLength(1), 7),
  q: raysOf(ofLength(1, 2), 7),
  k: raysOf(ofLength(1, 2), 1),
};
export const PAWN_RAYS = [-1, 1].map((way) => raysOf((down, across) => down === way && across ** 2 === 1, 1));

const stepOf = (seat: Seat): number => (seat === 0 ? -8 : 8);

function meets(squares: readonly string[], rays: number[][], piece: string, other = piece): boolean {
  for (const ray of rays) {
    for (const square of ray) {
      if (squares[square] === piece || squares[square] === other) return true;
      if (squares[square] !== EMPTY) break;
    }
  }
  return false;
}

function isAttacked(squares: readonly string[], square: number, by: Seat): boolean {
  const pieces = by === 0 ? 'PNBRQK' : 'pnbrqk';
  return (
    meets(squares, PAWN_RAYS[otherSeat(by)]![square]!, pieces[0]!) ||
    meets(squares, RAYS.n![square]!, pieces[1]!) ||
    meets(squares, RAYS.b![square]!, pieces[2]!, pieces[4]) ||
    meets(squares, RAYS.r![square]!, pieces[3]!, pieces[4]) ||
    meets(squares, RAYS.k![square]!, pieces[5]!)
  );
}

export const kingOf = (squares: readonly string[], seat: Seat): number => squares.indexOf('Kk'[seat]!);

export const isInCheck = ({ squares, turn }: Pick<Board, 'squares' | 'turn'>): boolean =>
  isAttacked(squares, kingOf(squares, turn), otherSeat(turn));

/**
 * A premove is planned before the opponent moves, so it may go wherever the piece could go if the others
 * stood elsewhere.
 */
function targetsOf(board: Board, from: number, isPremove: boolean): number[] {
  const { squares, turn, enPassant, castling } = board;
  const kind = squares[from]!.toLowerCase();
  const isFree = (square: number): boolean => isPremove || squares[square] === EMPTY;
  const isEnemy = (square: number): boolean => isPremove || ownerOf(squares[square]!) === otherSeat(turn);
  const targets: number[] = [];
  if (kind === 'p') {
    const [step, leap] = [from + stepOf(turn), from + 2 * stepOf(turn)];
    if (isFree(step)) targets.push(step);
    if (isFree(step) && from >> 3 === (turn === 0 ? 6 : 1) && isFree(leap)) targets.push(leap);
    return targets.concat(PAWN_RAYS[turn]![from]!.flat().filter((to) => isEnemy(to) || to === enPassant));
  }
  for (const ray of RAYS[kind]![from]!) {
    for (const to of ray) {
      if (isFree(to) || isEnemy(to)) targets.push(to);
      if (!isFree(to)) break;
    }
  }
  for (const right of kind === 'k' ? castling : '') {
    const [king, rook] = CASTLINGS[right]!;
    const way = Math.sign(rook - king);
    if (king !== from || !SQUARES.slice(Math.min(king, rook) + 1, Math.max(king, rook)).every(isFree))
      continue;
    if (isPremove || ![king, king + way].some((square) => isAttacked(squares, square, otherSeat(turn))))
      targets.push(king + 2 * way);
  }
  return targets;
}

function squaresAfter(
  { squares, turn, enPassant }: Board,
  from: number,
  to: number,
  promotion?: string,
): string[] {
  const after = [...squares];
  const kind = squares[from]!.toLowerCase();
  after[to] = promotion ? pieceFor(turn, promotion) : squares[from]!;
  after[from] = EMPTY;
  if (kind === 'p' && to === enPassant) after[to - stepOf(turn)] = EMPTY;
  if (kind === 'k' && Math.abs(to - from) === 2) {
    after[(from + to) / 2] = pieceFor(turn, 'r');
    after[to > from ? from + 3 : from - 4] = EMPTY;
  }
  return after;
}

const isSafe = (board: Board, from: number, to: number): boolean =>
  !isInCheck({ squares: squaresAfter(board, from, to), turn: board.turn });

export function movesFrom(board: Board, from: number, isPremove = false): string[] {
  if (ownerOf(board.squares[from]!) !== board.turn) return [];
  const isPawn = board.squares[from]!.toLowerCase() === 'p';
  const moves: string[] = [];
  for (const to of targetsOf(board, from, isPremove)) {
    if (!isPremove && !isSafe(board, from, to)) continue;
    const move = nameOf(from) + nameOf(to);
    moves.push(...(isPawn && (to < 8 || to >= 56) ? PROMOTIONS.map((kind) => move + kind) : [move]));
  }
  return moves;
}

export const movesOf = (board: Board, isPremove = false): string[] =>
  SQUARES.flatMap((from) => movesFrom(board, from, isPremove));

export const canMove = (board: Board): boolean => SQUARES.some((from) => movesFrom(board, from).length > 0);

/**
 * Drops an en passant square on which no capture is legal. Otherwise a repetition of the position would be
 * missed.
 */
export function withLegalEnPassant(board: Board): Board {
  const { squares, turn, enPassant } = board;
  if (enPassant === null) return board;
  const takers = PAWN_RAYS[otherSeat(turn)]![enPassant]!.flat();
  return takers.some((from) => squares[from] === pieceFor(turn, 'p') && isSafe(board, from, enPassant))
    ? board
    : { ...board, enPassant: null };
}

export function boardAfter(board: Board, move: string): Board {
  const { squares, turn } = board;
  const [from, to] = [fromOf(move), toOf(move)];
  const isPawn = squares[from] === pieceFor(turn, 'p');
  const isKept = (right: string): boolean => !CASTLINGS[right]!.some((home) => home === from || home === to);
  return withLegalEnPassant({
    squares: squaresAfter(board, from, to, move[4]),
    turn: otherSeat(turn),
    castling: board.castling && [...board.castling].filter(isKept).join(''),
    enPassant: isPawn && Math.abs(to - from) === 16 ? (from + to) / 2 : null,
    quiet: isPawn || squares[to] !== EMPTY ? 0 : board.quiet + 1,
    moveNumber: board.moveNumber + turn,
  });
}
