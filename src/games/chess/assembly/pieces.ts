// This file holds where the pieces stand. A piece is its kind, plus 8 for Black.
import { bishopAttacks, kingAttacks, knightAttacks, pawnAttacks, rookAttacks } from './attacks';
import { BLACK, WHITE, bit, first, hashBits } from './bits';

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const SQUARES = memory.data(64, 16);
/** The sets are indexed by piece. Kind 0 holds all of a side's pieces. */
const SETS = memory.data(16 * 8, 8);
const KEYS = memory.data(16 * 64 * 8, 8);
for (let index = 0; index < 16 * 64; index++) store<u64>(KEYS + index * 8, hashBits(index + 1));

export let piecesKey: u64 = 0;

export function pieceOn(square: i32): i32 {
  return load<u8>(SQUARES + square);
}

export function own(side: i32, kind: i32): u64 {
  return load<u64>(SETS + (side * 8 + kind) * 8);
}

export function piecesOf(side: i32): u64 {
  return own(side, 0);
}

export function both(kind: i32): u64 {
  return own(WHITE, kind) | own(BLACK, kind);
}

/** Returns the side's knights, bishops, rooks and queens. */
export function nonPawnPieces(side: i32): u64 {
  return piecesOf(side) ^ own(side, PAWN) ^ own(side, KING);
}

export function kingOf(side: i32): i32 {
  return first(own(side, KING));
}

function toggle(piece: i32, square: i32): void {
  store<u64>(SETS + piece * 8, load<u64>(SETS + piece * 8) ^ bit(square));
  store<u64>(SETS + (piece & 8) * 8, load<u64>(SETS + (piece & 8) * 8) ^ bit(square));
  piecesKey ^= load<u64>(KEYS + (piece * 64 + square) * 8);
}

export function put(piece: i32, square: i32): void {
  store<u8>(SQUARES + square, piece);
  toggle(piece, square);
}

export function lift(square: i32): i32 {
  const piece = pieceOn(square);
  store<u8>(SQUARES + square, 0);
  toggle(piece, square);
  return piece;
}

export function clearBoard(): void {
  for (let left = both(0); left; left &= left - 1) lift(first(left));
}

/** The kind must not be a pawn. */
export function attacksOf(kind: i32, square: i32, filled: u64): u64 {
  if (kind === KNIGHT) return knightAttacks(square);
  if (kind === KING) return kingAttacks(square);
  return (
    (kind === ROOK ? 0 : bishopAttacks(square, filled)) | (kind === BISHOP ? 0 : rookAttacks(square, filled))
  );
}

export function attackersOf(square: i32, side: i32, filled: u64): u64 {
  return (
    (pawnAttacks(side ^ 1, bit(square)) & own(side, PAWN)) |
    (knightAttacks(square) & own(side, KNIGHT)) |
    (kingAttacks(square) & own(side, KING)) |
    (bishopAttacks(square, filled) & (own(side, BISHOP) | own(side, QUEEN))) |
    (rookAttacks(square, filled) & (own(side, ROOK) | own(side, QUEEN)))
  );
}

export function isInCheck(side: i32): bool {
  return attackersOf(kingOf(side), side ^ 1, both(0)) !== 0;
}
