// What each side attacks, as the latest evaluation found it.

/** By piece. Kind 0 is all that a side attacks. */
const ATTACKED = memory.data(16 * 8, 8);
/** In place of a kind: what it attacks more than once. */
export const TWICE = 7;

export function attackedBy(side: i32, kind: i32): u64 {
  return load<u64>(ATTACKED + (side * 8 + kind) * 8);
}

export function noteAttacks(side: i32, kind: i32, squares: u64): void {
  store<u64>(ATTACKED + (side * 8 + kind) * 8, squares);
}
