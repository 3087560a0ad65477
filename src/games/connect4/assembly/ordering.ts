import { BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, count } from './board';

export const W = memory.data(256, 8);
function w(i: i32, ply: i32): i32 { return load<i32>(W + <usize>(i * 8 + (ply & 1) * 4)); }

/** For each cell, the set of level and slanting lines through it. There are 48; upright ones are left out to fit. */
const LINES = memory.data(64 * 8, 8);
/** For each ply, the lines in which whoever has just moved has at least one disc, and at least two. */
const HELD = memory.data(48 * 16, 8);

function listLines(): void {
  let line: u64 = 1;
  for (let step = 7; step <= 9; step++) {
    for (let first = 0; first + 3 * step < 56; first++) {
      let cells: u64 = 0;
      for (let i = 0; i < 4; i++) cells |= (<u64>1) << (<u64>(first + i * step));
      if (cells & ~BOARD) continue;
      for (; cells; cells &= cells - 1) {
        const slot = LINES + <usize>ctz(cells) * 8;
        store<u64>(slot, load<u64>(slot) | line);
      }
      line <<= 1;
    }
  }
}
listLines();

function linesThrough(cell: u64): u64 {
  return load<u64>(LINES + <usize>ctz(cell) * 8);
}
function once(ply: i32): u64 {
  return load<u64>(HELD + <usize>(ply + 1) * 16);
}
function twice(ply: i32): u64 {
  return load<u64>(HELD + <usize>(ply + 1) * 16, 8);
}
function setHeld(ply: i32, one: u64, two: u64): void {
  store<u64>(HELD + <usize>(ply + 1) * 16, one);
  store<u64>(HELD + <usize>(ply + 1) * 16, two, 8);
}

export function noteDiscs(discs: u64, ply: i32): void {
  setHeld(ply, 0, 0);
  for (; discs; discs &= discs - 1) {
    const lines = linesThrough(discs);
    setHeld(ply, once(ply) | lines, twice(ply) | (once(ply) & lines));
  }
}

export function noteMove(move: u64, ply: i32): void {
  const lines = linesThrough(move);
  setHeld(ply + 1, once(ply - 1) | lines, twice(ply - 1) | (once(ply - 1) & lines));
}

export function promise(move: u64, filled: u64, threats: u64, useful: u64, ply: i32): i32 {
  const live = threats & useful;
  const next = ((filled | move) + BOTTOM) & BOARD;
  const lines = linesThrough(move);
  const mineOpen = lines & ~once(ply);
  const theirsOpen = lines & ~once(ply - 1);
  const up = linesThrough(move << 1);
  return (
    w(0, ply) * count(live) +
    w(1, ply) * count(live & next) +
    w(2, ply) * count(live & (next << 1)) +
    w(3, ply) * count(live & (ply & 1 ? EVEN_ROWS : ODD_ROWS) & ~next) +
    w(4, ply) * count(live & (live >> 1)) +
    w(5, ply) * count(threats & (move << 1)) +
    w(6, ply) * count(mineOpen) +
    w(7, ply) * count(mineOpen & once(ply - 1)) +
    w(8, ply) * count(theirsOpen & once(ply)) +
    w(9, ply) * count(theirsOpen & twice(ply)) +
    w(10, ply) * count(up & ~once(ply - 1) & twice(ply)) +
    w(11, ply) * count(up & ~once(ply) & twice(ply - 1)) +
    w(12, ply) * count(move & EVEN_ROWS) +
    w(13, ply) * count(lines) +
    w(14, ply) * count(up & ~(once(ply) & once(ply - 1)))
  );
}
