// This file holds the squares that each side attacks, as the latest evaluation found them.

/** The table is indexed by piece. Kind 0 holds everything that a side attacks. */
const ATTACKED = memory.data(16 * 8, 8);
/** Pass this in place of a kind to get the squares that a side attacks more than once. */
export const TWICE = 7;

export function attackedBy(side: i32, kind: i32): u64 {
  return load<u64>(ATTACKED + (side * 8 + kind) * 8);
}

export function noteAttacks(side: i32, kind: i32, squares: u64): void {
  store<u64>(ATTACKED + (side * 8 + kind) * 8, squares);
}
