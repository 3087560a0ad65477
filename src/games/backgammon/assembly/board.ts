// A board is 64 bytes: the side that is about to roll, and then the other. A side has a count for each of its 26
// places, and ends with the set of points on which it is pinned. A set has one bit for each place.

export const OFF = 0;
export const HOME = 6;
export const START = 24;
export const BAR = 25;
export const CHECKERS = 15;

/** These are in the order of the game's `variant` option. */
export const STANDARD = 0;
export const MAHBOUSA = 1;
export const THIRTY_ONE = 2;

export const SIDE_BYTES: usize = 32;
export const BOARD_BYTES: usize = 64;
const PINNED: usize = 28;

/** This is the set of the 24 points, without the bar and the tray. */
export const POINTS: u32 = 0x1fffffe;
export const HOME_POINTS: u32 = 0x7e;

export let variant = STANDARD;

export function setVariant(chosen: i32): void {
  variant = chosen;
}

export function bit(place: i32): u32 {
  return u32(1) << u32(place);
}

/** Returns the highest place in a set, or -1 if it is empty. */
export function highest(set: u32): i32 {
  return 31 - i32(clz(set));
}

export function countAt(side: usize, place: i32): i32 {
  return load<u8>(side + usize(place));
}

export function add(side: usize, place: i32, checkers: i32): void {
  store<u8>(side + usize(place), countAt(side, place) + checkers);
}

export function pinnedOf(side: usize): u32 {
  return load<u32>(side, PINNED);
}

export function setPinned(side: usize, set: u32): void {
  store<u32>(side, set, PINNED);
}

/** Returns the points, and the bar, on which a side has more than so many checkers. */
export function placesOver(side: usize, count: i8): u32 {
  const least = i8x16.splat(count);
  const low = i8x16.bitmask(i8x16.gt_s(v128.load(side), least));
  const high = i8x16.bitmask(i8x16.gt_s(v128.load(side, 16), least));
  return u32(low | (high << 16)) & (POINTS | bit(BAR));
}

/** Returns the points on which the other side has more than so many checkers, as this side numbers them. */
export function facingOver(other: usize, count: i8): u32 {
  const low = v128.load(other);
  const high = v128.load(other, 16);
  const least = i8x16.splat(count);
  const near = i8x16.shuffle(low, high, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10);
  const far = i8x16.shuffle(low, low, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0);
  return u32(i8x16.bitmask(i8x16.gt_s(near, least)) | (i8x16.bitmask(i8x16.gt_s(far, least)) << 16)) & POINTS;
}

/** Returns the points that a side may not land on. */
export function closedTo(side: usize, other: usize): u32 {
  return facingOver(other, variant === THIRTY_ONE ? 0 : 1) | pinnedOf(side);
}

export function copySide(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

export function copyBoard(to: usize, from: usize): void {
  copySide(to, from);
  copySide(to + SIDE_BYTES, from + SIDE_BYTES);
}

export function hasContact(board: usize): bool {
  return highest(placesOver(board, 0)) + highest(placesOver(board + SIDE_BYTES, 0)) >= BAR;
}
