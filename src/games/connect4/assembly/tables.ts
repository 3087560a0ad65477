// These are the transposition tables. An entry is a position's hash with its top bits, which the slot
// implies, shifted out to make room for the bounds. The hash is one to one, so a match is never a collision.
import { BOUNDS_BITS } from './bounds';

const SMALL_BITS: u64 = 16;
const LARGE_BITS: u64 = 21;
const SMALL_BYTES: usize = 8 << (<usize>SMALL_BITS);
const LARGE_BYTES: usize = 16 << (<usize>LARGE_BITS);

/**
 * Late positions are many and cheap to redo, so their table is only 512 KB and stays in the processor's
 * cache.
 */
const SMALL: usize = 1 << 16;
/**
 * Early positions have 32 MB of pairs. The first of a pair is kept for costly results, and the second for the
 * latest.
 */
const LARGE: usize = SMALL + SMALL_BYTES;
memory.grow(<i32>((LARGE + LARGE_BYTES) >> 16) - memory.size());

const BOUNDS_MASK: u64 = (1 << (<u64>BOUNDS_BITS)) - 1;
/** Above the bounds, an early entry has the logarithm of the nodes it took. */
const EFFORT_MASK: u64 = 63 << (<u64>BOUNDS_BITS);

function hashOf(key: u64): u64 {
  return (key << 8) * 0x9e3779b97f4a7c15;
}

function smallSlot(hash: u64): usize {
  return SMALL + ((<usize>(hash >> (64 - SMALL_BITS))) << 3);
}

function largeSlot(hash: u64): usize {
  return LARGE + ((<usize>(hash >> (64 - LARGE_BITS))) << 4);
}

export function recallLate(key: u64): i32 {
  const hash = hashOf(key);
  const rest = load<u64>(smallSlot(hash)) ^ (hash << SMALL_BITS);
  return select<i32>(<i32>rest, 0, rest <= BOUNDS_MASK);
}

export function rememberLate(key: u64, bounds: i32): void {
  const hash = hashOf(key);
  store<u64>(smallSlot(hash), (hash << SMALL_BITS) | (<u64>bounds));
}

function holds(entry: u64, hash: u64): bool {
  return (entry ^ (hash << LARGE_BITS)) >> LARGE_BITS === 0;
}

export function recallEarly(key: u64): i32 {
  const hash = hashOf(key);
  const costly = load<u64>(largeSlot(hash));
  const latest = load<u64>(largeSlot(hash), 8);
  const entry = select<u64>(costly, select<u64>(latest, 0, holds(latest, hash)), holds(costly, hash));
  return <i32>(entry & BOUNDS_MASK);
}

export function rememberEarly(key: u64, bounds: i32, nodes: u64): void {
  const hash = hashOf(key);
  const slot = largeSlot(hash);
  const entry = (hash << LARGE_BITS) | (<u64>bounds);
  const effort = (64 - clz(nodes)) << (<u64>BOUNDS_BITS);
  const costly = load<u64>(slot);
  if (holds(costly, hash)) {
    store<u64>(slot, entry | max(effort, costly & EFFORT_MASK));
  } else if (effort >= (costly & EFFORT_MASK)) {
    store<u64>(slot, entry | effort);
    store<u64>(slot, costly, 8);
  } else {
    store<u64>(slot, entry | effort, 8);
  }
}

export function forget(): void {
  memory.fill(SMALL, 0, SMALL_BYTES + LARGE_BYTES);
}
