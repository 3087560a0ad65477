// The position, and making and taking back moves. A move is `from | to << 6 | promotion << 12`.
import { pawnAttacks } from './attacks';
import { WHITE, bit, scramble, stepOf } from './bits';
import { KING, PAWN, isInCheck, lift, own, pieceOn, piecesKey, put } from './pieces';

/** No pawn can be taken in passing on a8. */
export const NO_PASSANT = 0;
/** Room for the moves since a capture, and a search on top of them. */
const HISTORY = memory.data(512 * 16, 16);

export let side = WHITE;
/** Bits for K, Q, k and q. */
export let castling = 0;
export let passant = NO_PASSANT;
/** Half-moves since a capture or a pawn's move. */
export let quiet = 0;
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

/** The kind of piece that it takes, or 0. */
export function victimOf(move: i32): i32 {
  const kind = pieceOn(toOf(move)) & 7;
  return kind === 0 && isInPassing(move) ? PAWN : kind;
}

function isInPassing(move: i32): bool {
  return passant !== NO_PASSANT && toOf(move) === passant && (pieceOn(fromOf(move)) & 7) === PAWN;
}

function updateKey(): void {
  key = piecesKey ^ scramble(2048 + ((passant << 5) | (castling << 1) | side));
}

/** Comes after the pieces have been put. */
export function begin(toMove: i32, rights: i32, passantSquare: i32, quietMoves: i32): void {
  side = toMove;
  castling = rights;
  passant = passantSquare;
  quiet = quietMoves;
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
  store<i32>(entry, (quiet << 16) | (passant << 8) | (castling << 4) | taken, 8);
}

/** Returns the piece that was taken on the move's own square, or 0. */
function restore(): i32 {
  const entry = HISTORY + --made * 16;
  const packed = load<i32>(entry, 8);
  key = load<u64>(entry);
  quiet = packed >> 16;
  passant = (packed >> 8) & 63;
  castling = (packed >> 4) & 15;
  side ^= 1;
  return packed & 15;
}

function rookCorner(from: i32, to: i32): i32 {
  return to > from ? from + 3 : from - 4;
}

/** False, with nothing changed, if it would leave the king in check. */
export function make(move: i32): bool {
  const from = fromOf(move);
  const to = toOf(move);
  const taken = pieceOn(to);
  remember(taken);
  if (isInPassing(move)) lift(to - stepOf(side));
  if (taken) lift(to);
  const piece = lift(from);
  const kind = piece & 7;
  put(promotionOf(move) ? side * 8 + promotionOf(move) : piece, to);
  if (kind === KING && abs(to - from) === 2) put(lift(rookCorner(from, to)), (from + to) >> 1);

  const passed = (from + to) >> 1;
  const isLeap = kind === PAWN && abs(to - from) === 16;
  passant = isLeap && pawnAttacks(side, bit(passed)) & own(side ^ 1, PAWN) ? passed : NO_PASSANT;
  if (castling) castling &= ~(rightsLostAt(from) | rightsLostAt(to));
  quiet = taken || kind === PAWN ? 0 : quiet + 1;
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
  else if (isInPassing(move)) put((side ^ 1) * 8 + PAWN, to - stepOf(side));
  else if ((piece & 7) === KING && abs(to - from) === 2) put(lift((from + to) >> 1), rookCorner(from, to));
}

/** Lets the other side move twice. Nothing before it can then be repeated. */
export function pass(): void {
  remember(0);
  passant = NO_PASSANT;
  quiet = 0;
  side ^= 1;
  updateKey();
}

export function unpass(): void {
  restore();
}

/** Whether the position has stood before within the last `searched` half-moves, or twice before at all. */
export function isRepeated(searched: i32): bool {
  let times = 0;
  for (let back = 4; back <= min(quiet, made); back += 2)
    if (load<u64>(HISTORY + (made - back) * 16) === key && (back < searched || ++times === 2)) return true;
  return false;
}
