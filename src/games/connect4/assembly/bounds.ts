// Bounds are the least and the most that a score can be, packed into 12 bits. Zero means that nothing is
// known.

export const BOUNDS_BITS = 12;
const WIDEST = 31;

export function between(least: i32, most: i32): i32 {
  return (least + WIDEST) | ((WIDEST - most) << 6);
}

export function leastOf(bounds: i32): i32 {
  return (bounds & 63) - WIDEST;
}

export function mostOf(bounds: i32): i32 {
  return WIDEST - (bounds >> 6);
}
