// This file holds the position, and makes and takes back moves. A move is `from | to << 6 | promotion << 12`.
import { pawnAttacks } from './attacks';
import { WHITE, bit, hashBits, stepOf } from './bits';
import { KING, PAWN, isInCheck, lift, own, pieceOn, piecesKey, put } from './pieces';

/** Square 0 can mean "none", because no pawn is ever taken en passant on a8. */
export const NO_EN_PASSANT = 0;
/** The history has room for the moves since the last capture, and for a search on top of them. */
const HISTORY = memory.data(512 * 16, 16);

export let side = WHITE;
/** The castling rights K, Q, k and q have one bit each. */
export let castling = 0;
export let enPassant = NO_EN_PASSANT;
/** This counts the half-moves since the last capture or pawn move. */
export let halfmoveClock = 0;
export let key: u64 = 0;
let made = 0;

export function fromOf(move: i32): i32 {
  return move & 63;
}

export function toOf(move: i32): i32 {
  return (move >> 6) & 63;
}

export function promotionOf(move: i32): i32 {
  return move >> 12;
}

/** Returns the kind of piece that the move captures, or 0. */
export function victimOf(move: i32): i32 {
  const kind = pieceOn(toOf(move)) & 7;
  return kind === 0 && isEnPassant(move) ? PAWN : kind;
}

function isEnPassant(move: i32): bool {
  return enPassant !== NO_EN_PASSANT && toOf(move) === enPassant && (pieceOn(fromOf(move)) & 7) === PAWN;
}

function updateKey(): void {
  key = piecesKey ^ hashBits(2048 + ((enPassant << 5) | (castling << 1) | side));
}

/** Call this after the pieces have been placed. */
export function begin(toMove: i32, rights: i32, enPassantSquare: i32, quietMoves: i32): void {
  side = toMove;
  castling = rights;
  enPassant = enPassantSquare;
  halfmoveClock = quietMoves;
  made = 0;
  updateKey();
}

function rightsLostAt(square: i32): i32 {
  if (square >= 56) return square === 60 ? 3 : square === 63 ? 1 : square === 56 ? 2 : 0;
  return square === 4 ? 12 : square === 7 ? 4 : square === 0 ? 8 : 0;
}

function remember(taken: i32): void {
  const entry = HISTORY + made++ * 16;
  store<u64>(entry, key);
  store<i32>(entry, (halfmoveClock << 16) | (enPassant << 8) | (castling << 4) | taken, 8);
}

/** Returns the piece that was taken on the move's own square, or 0. */
function restore(): i32 {
  const entry = HISTORY + --made * 16;
  const packed = load<i32>(entry, 8);
  key = load<u64>(entry);
  halfmoveClock = packed >> 16;
  enPassant = (packed >> 8) & 63;
  castling = (packed >> 4) & 15;
  side ^= 1;
  return packed & 15;
}

function rookCorner(from: i32, to: i32): i32 {
  return to > from ? from + 3 : from - 4;
}

/** Returns false, and changes nothing, if the move would leave the king in check. */
export function make(move: i32): bool {
  const from = fromOf(move);
  const to = toOf(move);
  const taken = pieceOn(to);
  remember(taken);
  if (isEnPassant(move)) lift(to - stepOf(side));
  if (taken) lift(to);
  const piece = lift(from);
  const kind = piece & 7;
  put(promotionOf(move) ? side * 8 + promotionOf(move) : piece, to);
  if (kind === KING && abs(to - from) === 2) put(lift(rookCorner(from, to)), (from + to) >> 1);

  const passed = (from + to) >> 1;
  const isDoubleStep = kind === PAWN && abs(to - from) === 16;
  enPassant = isDoubleStep && pawnAttacks(side, bit(passed)) & own(side ^ 1, PAWN) ? passed : NO_EN_PASSANT;
  if (castling) castling &= ~(rightsLostAt(from) | rightsLostAt(to));
  halfmoveClock = taken || kind === PAWN ? 0 : halfmoveClock + 1;
  side ^= 1;
  updateKey();
  if (!isInCheck(side ^ 1)) return true;
  unmake(move);
  return false;
}

export function unmake(move: i32): void {
  const from = fromOf(move);
  const to = toOf(move);
  const taken = restore();
  const piece = lift(to);
  put(promotionOf(move) ? side * 8 + PAWN : piece, from);
  if (taken) put(taken, to);
  else if (isEnPassant(move)) put((side ^ 1) * 8 + PAWN, to - stepOf(side));
  else if ((piece & 7) === KING && abs(to - from) === 2) put(lift((from + to) >> 1), rookCorner(from, to));
}

/** Makes a null move, so that the other side moves twice. No earlier position counts as repeated after it. */
export function pass(): void {
  remember(0);
  enPassant = NO_EN_PASSANT;
  halfmoveClock = 0;
  side ^= 1;
  updateKey();
}

export function unpass(): void {
  restore();
}

/**
 * Tells whether the position occurred within the last `searched` half-moves, or twice before in the whole
 * game.
 */
export function isRepeated(searched: i32): bool {
  let times = 0;
  for (let back = 4; back <= min(halfmoveClock, made); back += 2)
    if (load<u64>(HISTORY + (made - back) * 16) === key && (back < searched || ++times === 2)) return true;
  return false;
}
