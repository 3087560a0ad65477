// A set of squares is a 64-bit integer (a bitboard). Square 0 is a8 and 63 is h1, in the order of a FEN.

export const WHITE = 0;
export const BLACK = 1;

export const FILE_A: u64 = 0x0101010101010101;
const FILE_H: u64 = FILE_A << 7;
export const LIGHT_SQUARES: u64 = 0xaa55aa55aa55aa55;

export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

export function first(set: u64): i32 {
  return <i32>ctz(set);
}

export function count(set: u64): i32 {
  return <i32>popcnt(set);
}

export function fileOf(square: i32): u64 {
  return FILE_A << u64(square & 7);
}

/** Ranks count from 0, which is the side's own first rank. */
export function rankFor(side: i32, square: i32): i32 {
  return (square >> 3) ^ (side === WHITE ? 7 : 0);
}

export function rankOf(side: i32, rank: i32): u64 {
  return u64(0xff) << u64(8 * (side === WHITE ? 7 - rank : rank));
}

/** Returns the number that one step forward adds to a pawn's square. */
export function stepOf(side: i32): i32 {
  return side * 16 - 8;
}

export function forward(side: i32, set: u64): u64 {
  return side === WHITE ? set >> 8 : set << 8;
}

export function beside(set: u64): u64 {
  return ((set & ~FILE_A) >> 1) | ((set & ~FILE_H) << 1);
}

/** Returns every square in front of these squares, on their own files. */
export function ahead(side: i32, set: u64): u64 {
  set = forward(side, set);
  set |= forward(side, set);
  set |= side === WHITE ? set >> 16 : set << 16;
  return set | (side === WHITE ? set >> 32 : set << 32);
}

/** The distance is counted in king moves. */
export function distance(one: i32, other: i32): i32 {
  return max(abs((one & 7) - (other & 7)), abs((one >> 3) - (other >> 3)));
}

export function hashBits(bits: u64): u64 {
  bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 29)) * 0xd6e8feb86659fd93;
  return bits ^ (bits >> 32);
}
