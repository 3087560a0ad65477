// This file decides which move to search first. The weights change only the speed, never a result; they were
// tuned to the fewest nodes.
import { BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, count } from './board';
import { heldOnce, heldTwice, linesThrough } from './lines';

/** `threats` are the mover's threats after the move. `useful` are the cells with no enemy threat under them. */
function threatsPriority(move: u64, filled: u64, threats: u64, useful: u64, second: i32): i32 {
  const live = threats & useful;
  const next = ((filled | move) + BOTTOM) & BOARD;
  const onOwnRows = live & select<u64>(EVEN_ROWS, ODD_ROWS, second) & ~next;
  const stacked = live & (live >> 1);
  const wasted = threats & (move << 1);
  return (
    88 * count(live) +
    (60 + 8 * second) * count(live & next) +
    (34 + 6 * second) * count(live & (next << 1)) +
    6 * count(onOwnRows) +
    60 * count(stacked) -
    30 * count(wasted)
  );
}

function linesPriority(move: u64, ply: i32, second: i32): i32 {
  const mine = heldOnce(ply - 1);
  const theirs = heldOnce(ply);
  const lines = linesThrough(move);
  const extended = lines & ~theirs;
  const spoilt = lines & ~mine;
  // The cell above is the one that this move hands to the opponent.
  const handed = linesThrough(move << 1);
  return (
    4 * count(lines) +
    (4 + 4 * second) * count(extended) +
    (6 - 4 * second) * count(extended & mine) +
    (8 + 4 * second) * count(spoilt & theirs) +
    4 * count(spoilt & heldTwice(ply)) -
    6 * count(handed & ~mine & heldTwice(ply)) -
    2 * count(handed & ~theirs & heldTwice(ply - 1)) -
    (2 - 2 * second) * count(handed & ~(mine & theirs))
  );
}

/** The result is always above zero. */
export function priorityOf(move: u64, filled: u64, threats: u64, useful: u64, ply: i32): i32 {
  const second = ply & 1;
  const row = (8 + 8 * second) * count(move & EVEN_ROWS);
  return (
    1000 + row + threatsPriority(move, filled, threats, useful, second) + linesPriority(move, ply, second)
  );
}
