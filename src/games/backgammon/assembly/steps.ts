// These are the rules of `../steps.ts` on sets of points, which is what makes the search fast.
import {
  BAR,
  HOME,
  HOME_POINTS,
  MAHBOUSA,
  OFF,
  POINTS,
  SIDE_BYTES,
  THIRTY_ONE,
  add,
  bit,
  countAt,
  highest,
  pinnedOf,
  placesOver,
  setPinned,
  variant,
} from './board';

export function isFirstRunning(side: usize): bool {
  return variant === THIRTY_ONE && (placesOver(side, 0) & HOME_POINTS) === 0 && countAt(side, OFF) === 0;
}

/** Returns the places that a checker may leave with this die. */
export function sourcesFor(side: usize, closed: u32, die: i32): u32 {
  const held = placesOver(side, 0);
  let free = held & ~pinnedOf(side);
  if (held & bit(BAR)) free = bit(BAR);
  else if (isFirstRunning(side)) free &= ~free + 1;
  const landing = (POINTS & ~closed) << u32(die);
  const rearmost = highest(held);
  return free & (rearmost > HOME ? landing : landing | bit(min(die, rearmost)));
}

export function makeStep(board: usize, from: i32, die: i32): void {
  const other = board + SIDE_BYTES;
  const to = max(OFF, from - die);
  const meetsOne = to !== OFF && countAt(other, BAR - to) === 1;
  add(board, from, -1);
  add(board, to, 1);
  if (variant === MAHBOUSA) {
    const freed = countAt(board, from) === 0 ? bit(BAR - from) : 0;
    setPinned(other, (pinnedOf(other) & ~freed) | (meetsOne ? bit(BAR - to) : 0));
  } else if (meetsOne) {
    add(other, BAR - to, -1);
    add(other, BAR, 1);
  }
}

/** Counts the faces of a die with which a side could not move at all. */
export function stuckFaces(side: usize, closed: u32): i32 {
  let faces = 0;
  for (let die = 1; die <= 6; die++) faces += i32(sourcesFor(side, closed, die) === 0);
  return faces;
}
