// This file decides which moves are searched less deeply, or not at all.
import { gainsAtLeast } from './exchange';
import { isQuiet } from './ordering';

/** The table is indexed by depth and by the number of moves tried. */
const REDUCTIONS = memory.data(64 * 64);
for (let depth = 1; depth < 64; depth++)
  for (let tried = 1; tried < 64; tried++)
    store<u8>(REDUCTIONS + depth * 64 + tried, <u8>(0.75 + (Math.log(depth) * Math.log(tried)) / 2.4));

export function usualReduction(depth: i32, tried: i32): i32 {
  return load<u8>(REDUCTIONS + min(depth, 63) * 64 + min(tried, 63));
}

/** Tells whether so many moves have been tried that no further quiet move is likely to matter. */
export function isLate(depth: i32, tried: i32, isImproving: bool): bool {
  return tried >= (5 + depth * depth) >> (isImproving ? 0 : 1);
}

/** `shortfall` is how far the position is below what is needed. */
export function isFutile(move: i32, depth: i32, tried: i32, shortfall: i32, history: i32): bool {
  if (!isQuiet(move)) return depth <= 7 && !gainsAtLeast(move, -100 * depth);
  const reduced = max(0, depth - usualReduction(depth, tried + 1) + history / 9000);
  if (depth <= 4 && history < -3500 * depth) return true;
  return reduced <= 7 && (shortfall > 100 + 90 * reduced || !gainsAtLeast(move, -30 * reduced * reduced));
}
