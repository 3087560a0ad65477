// This file finds the squares that each kind of piece attacks.
import { beside, bit, forward } from './bits';

/**
 * Each square has four lines through it. A line is stored as two sets: its lower-numbered squares, then its
 * higher ones.
 */
const RAYS = memory.data(64 * 64, 64);
/** Each square has two sets: a knight's targets, then a king's. */
const LEAPS = memory.data(64 * 16, 16);

function ray(square: i32, down: i32, across: i32, steps: i32): u64 {
  let set: u64 = 0;
  for (let step = 1; step <= steps; step++) {
    const row = (square >> 3) + down * step;
    const file = (square & 7) + across * step;
    if (<u32>row < 8 && <u32>file < 8) set |= bit(row * 8 + file);
  }
  return set;
}

function noteLine(square: i32, line: i32, down: i32, across: i32): void {
  store<u64>(RAYS + square * 64 + line * 16, ray(square, -down, -across, 7));
  store<u64>(RAYS + square * 64 + line * 16, ray(square, down, across, 7), 8);
}

function leaps(square: i32, squaredLength: i32): u64 {
  let set: u64 = 0;
  for (let down = -2; down <= 2; down++)
    for (let across = -2; across <= 2; across++)
      if (down * down + across * across === squaredLength) set |= ray(square, down, across, 1);
  return set;
}

for (let square = 0; square < 64; square++) {
  noteLine(square, 0, 0, 1);
  noteLine(square, 1, 1, 0);
  noteLine(square, 2, 1, 1);
  noteLine(square, 3, 1, -1);
  store<u64>(LEAPS + square * 16, leaps(square, 5));
  store<u64>(LEAPS + square * 16, leaps(square, 1) | leaps(square, 2), 8);
}

/** Subtracting the nearest blocker below from the blockers above flips exactly the bits from the one to the other. */
function along(line: usize, filled: u64): u64 {
  const below = load<u64>(line);
  const above = load<u64>(line, 8);
  const nearestBelow = (u64(1) << 63) >> clz((below & filled) | 1);
  const blockersAbove = above & filled;
  return (below | above) & (blockersAbove ^ (blockersAbove - nearestBelow));
}

export function rookAttacks(square: i32, filled: u64): u64 {
  return along(RAYS + square * 64, filled) | along(RAYS + square * 64 + 16, filled);
}

export function bishopAttacks(square: i32, filled: u64): u64 {
  return along(RAYS + square * 64 + 32, filled) | along(RAYS + square * 64 + 48, filled);
}

export function knightAttacks(square: i32): u64 {
  return load<u64>(LEAPS + square * 16);
}

export function kingAttacks(square: i32): u64 {
  return load<u64>(LEAPS + square * 16, 8);
}

export function pawnAttacks(side: i32, pawns: u64): u64 {
  return beside(forward(side, pawns));
}
