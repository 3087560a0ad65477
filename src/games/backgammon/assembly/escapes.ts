// This table says how many of the 36 rolls one checker can play in full, for each pattern of closed points among
// the twelve in front of it.

const REACH = 12;
const PATTERNS = 1 << REACH;
const table = memory.data(PATTERNS);

function isClosed(pattern: i32, distance: i32): bool {
  return ((pattern >> (REACH - distance)) & 1) === 1;
}

for (let pattern = 0; pattern < PATTERNS; pattern++) {
  let rolls = 0;
  for (let first = 1; first <= 6; first++)
    for (let second = 1; second <= 6; second++)
      rolls += i32(
        !isClosed(pattern, first + second) && !(isClosed(pattern, first) && isClosed(pattern, second)),
      );
  store<u8>(table + usize(pattern), rolls);
}

export function escapesFrom(place: i32, closed: u32): i32 {
  return load<u8>(table + usize(((u64(closed) << u64(REACH)) >> u64(place)) & u64(PATTERNS - 1)));
}
