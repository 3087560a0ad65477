// A set of cells is a u64: one byte per column, the bottom row in its lowest bit.

export const CELLS = 42;
export const BOTTOM: u64 = 0x01010101010101;
export const BOARD: u64 = BOTTOM * 0b111111;
/** Rows are counted from one at the bottom, as Connect 4 theory does. */
export const ODD_ROWS: u64 = BOTTOM * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM * 0b101010;

export function lowestOf(cells: u64): u64 {
  return cells & (0 - cells);
}

export function count(cells: u64): i32 {
  return <i32>popcnt(cells);
}

export function column(col: i32): u64 {
  return (<u64>0b111111) << (<u64>col * 8);
}

export function playableCells(filled: u64): u64 {
  return (filled + BOTTOM) & BOARD;
}

/** Returns every cell that is above one of these in its column. */
export function above(cells: u64): u64 {
  const stopped = cells | (BOTTOM << 6);
  return ~(stopped ^ (stopped - BOTTOM)) & BOARD;
}

function fourAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(discs: u64): bool {
  return (fourAlong(discs, 8) | fourAlong(discs, 7) | fourAlong(discs, 9) | fourAlong(discs, 1)) !== 0;
}

function gapsAlong(discs: u64, step: u64): u64 {
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (before << step);
  const twoAfter = after & (after >> step);
  return (twoBefore & (after | (twoBefore << step))) | (twoAfter & (before | (twoAfter >> step)));
}

/** Returns the empty cells that would give these discs four in a row. */
export function threatsOf(discs: u64, filled: u64): u64 {
  const upright = (discs << 1) & (discs << 2) & (discs << 3);
  return (upright | gapsAlong(discs, 7) | gapsAlong(discs, 8) | gapsAlong(discs, 9)) & (BOARD ^ filled);
}

/**
 * The key is unique to a position. Each column holds the mover's discs, under a bit that marks the column's
 * height.
 */
export function keyOf(mine: u64, filled: u64): u64 {
  return mine + filled + BOTTOM;
}

/** A position and its mirror image have the same folded key. */
export function foldedKey(key: u64): u64 {
  return min(key, bswap(key) >> 8);
}
