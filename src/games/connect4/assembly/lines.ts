// This file tracks the lines of four in which each side has discs, along the path being searched. A set of
// lines is a u64, which has room for the 48 level and slanting ones; upright lines are left out.
import { BOARD } from './board';

const THROUGH_CELL = memory.data(64 * 8, 8);
/**
 * Each ply from -1 on has two sets, for the side that has just moved: the lines that it holds once, and
 * twice.
 */
const HELD = memory.data(48 * 16, 8);

function listLines(): void {
  let line: u64 = 1;
  for (let step = 7; step <= 9; step++) {
    for (let first = 0; first + 3 * step < 56; first++) {
      let cells: u64 = 0;
      for (let i = 0; i < 4; i++) cells |= u64(1) << u64(first + i * step);
      if (cells & ~BOARD) continue;
      for (; cells; cells &= cells - 1) {
        const slot = THROUGH_CELL + <usize>ctz(cells) * 8;
        store<u64>(slot, load<u64>(slot) | line);
      }
      line <<= 1;
    }
  }
}
listLines();

export function linesThrough(cell: u64): u64 {
  return load<u64>(THROUGH_CELL + <usize>ctz(cell) * 8);
}

/** Returns the lines that hold at least one disc of the side that made move number `ply`. */
export function heldOnce(ply: i32): u64 {
  return load<u64>(HELD + <usize>(ply + 1) * 16);
}

export function heldTwice(ply: i32): u64 {
  return load<u64>(HELD + <usize>(ply + 1) * 16, 8);
}

function setHeld(ply: i32, once: u64, twice: u64): void {
  store<u64>(HELD + <usize>(ply + 1) * 16, once);
  store<u64>(HELD + <usize>(ply + 1) * 16, twice, 8);
}

export function noteDiscs(discs: u64, ply: i32): void {
  setHeld(ply, 0, 0);
  for (; discs; discs &= discs - 1) {
    const lines = linesThrough(discs);
    setHeld(ply, heldOnce(ply) | lines, heldTwice(ply) | (heldOnce(ply) & lines));
  }
}

export function noteMove(move: u64, ply: i32): void {
  const lines = linesThrough(move);
  setHeld(ply + 1, heldOnce(ply - 1) | lines, heldTwice(ply - 1) | (heldOnce(ply - 1) & lines));
}
