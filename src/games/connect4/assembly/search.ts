import { CELLS, above, foldedKey, keyOf, lowestOf, playableCells, threatsOf } from './board';
import { between, leastOf, mostOf } from './bounds';
import { followUpLimit } from './follow-up';
import { outOfNodes, proved } from './host';
import { packKey } from './keys';
import { noteMove } from './lines';
import { priorityOf } from './ordering';
import { recallEarly, recallLate, rememberEarly, rememberLate } from './tables';

const LATE_FROM_PLY = 22;
/** Before this ply, looking up every child first saves more than it costs. */
const LOOK_AHEAD_BEFORE_PLY = 34;

/**
 * Each ply lists the moves left to try. An entry has the move's threats (8 bytes), then its priority, place
 * and cell (4).
 */
const CANDIDATES = memory.data(CELLS * 128, 8);

let nodes: u64 = 0;
let nodeLimit: u64 = u64.MAX_VALUE;
let worthReporting: u64 = u64.MAX_VALUE;

export function nodeCount(): f64 {
  return <f64>nodes;
}

/** Searches stop soon after the count of nodes passes this. */
export function limitNodes(limit: f64): void {
  nodeLimit = <u64>limit;
}

export function reportFrom(effort: f64): void {
  worthReporting = <u64>effort;
}

function recall(key: u64, ply: i32): i32 {
  return ply >= LATE_FROM_PLY ? recallLate(key) : recallEarly(foldedKey(key));
}

function remember(key: u64, ply: i32, bounds: i32, effort: u64): void {
  if (ply >= LATE_FROM_PLY) {
    rememberLate(key, bounds);
    return;
  }
  rememberEarly(foldedKey(key), bounds, effort);
  if (effort >= worthReporting) proved(packKey(foldedKey(key)), leastOf(bounds), mostOf(bounds), <f64>effort);
  if (nodes > nodeLimit) outOfNodes();
}

/**
 * This is negamax with a null window. A result at or above `target` is a lower bound, and one below it is an
 * upper bound. The mover must have no immediate win. It is one long function because calls are much of a
 * node's cost.
 */
export function search(mine: u64, filled: u64, theirThreats: u64, ply: i32, target: i32): i32 {
  const nodesBefore = nodes++;
  const playable = playableCells(filled);
  const forced = playable & theirThreats;
  const moves = select<u64>(forced, playable, forced !== 0) & ~(theirThreats >> 1);
  if (!moves || forced & (forced - 1)) return -((CELLS - ply) >> 1);
  if (ply >= CELLS - 2) return 0;

  let least = -((CELLS - 2 - ply) >> 1);
  let most = (CELLS - 1 - ply) >> 1;
  if (least >= target) return least;
  if (most >= target && target >= -1) most = min(most, followUpLimit(mine, filled, theirThreats, ply));
  if (most < target) return most;

  const theirs = mine ^ filled;
  if (!(moves & (moves - 1))) {
    noteMove(moves, ply);
    return -search(theirs, filled | moves, threatsOf(mine | moves, filled | moves), ply + 1, 1 - target);
  }

  const key = keyOf(mine, filled);
  const known = recall(key, ply);
  least = max(least, leastOf(known));
  most = min(most, mostOf(known));
  if (least >= target) return least;
  if (most < target) return most;

  let best = -CELLS;
  let open = moves;
  if (ply < LOOK_AHEAD_BEFORE_PLY) {
    for (let left = moves; left; left &= left - 1) {
      const child = recall(keyOf(theirs, filled | lowestOf(left)), ply + 1);
      if (-mostOf(child) >= target) return -mostOf(child);
      if (-leastOf(child) >= target) continue;
      best = max(best, -leastOf(child));
      open ^= lowestOf(left);
    }
  }

  const list = CANDIDATES + <usize>ply * 128;
  const useful = ~above(theirThreats);
  let end = list;
  for (let left = open; left; left &= left - 1, end += 16) {
    const move = lowestOf(left);
    const threats = threatsOf(mine | move, filled | move);
    if (target <= 1) {
      const sure = -followUpLimit(theirs, filled | move, threats, ply + 1);
      if (sure >= target) return sure;
    }
    const rank = priorityOf(move, filled, threats, useful, ply);
    store<u64>(end, threats);
    store<i32>(end, (rank << 13) | ((<i32>(end - list)) << 6) | (<i32>ctz(move)), 8);
  }

  // Picking the best each time beats sorting, as the first move usually settles it.
  for (let left = open; left && best < target; left &= left - 1) {
    let top = 0;
    for (let at = list; at < end; at += 16) top = max(top, load<i32>(at, 8));
    const chosen = list + <usize>((top >> 6) & 127);
    store<i32>(chosen, 0, 8);
    const move = u64(1) << u64(top & 63);
    noteMove(move, ply);
    best = max(best, -search(theirs, filled | move, load<u64>(chosen), ply + 1, 1 - target));
  }

  remember(key, ply, best >= target ? between(best, most) : between(least, best), nodes - nodesBefore);
  return best;
}
