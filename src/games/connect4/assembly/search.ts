import { CELLS, above, foldedKey, keyOf, lowestOf, playableCells, threatsOf } from './board';
import { between, leastOf, mostOf } from './bounds';
import { firstPlayerLimit, secondPlayerLimit } from './follow-up';
import { noteMove, promise, W } from './ordering';
import { recallEarly, recallLate, rememberEarly, rememberLate } from './tables';

function P(i: i32): i32 { return load<i32>(W + 200 + i * 4); }
export let nodes: u64 = 0;
const CANDIDATES = memory.data(CELLS * 128, 8);

function recall(key: u64, ply: i32): i32 {
  return ply >= P(0) ? recallLate(key) : recallEarly(foldedKey(key));
}

export function search(mine: u64, filled: u64, theirThreats: u64, ply: i32, target: i32): i32 {
  const nodesBefore = nodes++;
  const playable = playableCells(filled);
  const forced = playable & theirThreats;
  const moves = select<u64>(forced, playable, forced != 0) & ~(theirThreats >> 1);
  if (!moves || forced & (forced - 1)) return -((CELLS - ply) >> 1);
  if (ply >= CELLS - 2) return 0;

  let least = -((CELLS - 2 - ply) >> 1);
  let most = (CELLS - 1 - ply) >> 1;
  if (least >= target) return least;
  if (most < target) return most;
  if (target >= P(2)) {
  most = min(most, ply & 1 ? secondPlayerLimit(mine, filled, playable, theirThreats) : firstPlayerLimit(mine, filled, playable, theirThreats));
  if (most < target) return most;
  }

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
  if (ply < P(1)) {
    for (let left = moves; left; left &= left - 1) {
      const child = recall(keyOf(theirs, filled | lowestOf(left)), ply + 1);
      if (-mostOf(child) >= target) return -mostOf(child);
      if (-leastOf(child) < target) { best = max(best, -leastOf(child)); open ^= lowestOf(left); }
    }
  }

  const list = CANDIDATES + <usize>ply * 128;
  const useful = ~above(theirThreats);
  let end = list;
  for (let left = open; left; left &= left - 1, end += 16) {
    const move = lowestOf(left);
    const threats = threatsOf(mine | move, filled | move);
    if (target <= 1 && ply < P(3)) {
      const next = playableCells(filled | move);
      const sure = -(ply & 1 ? firstPlayerLimit(theirs, filled | move, next, threats) : secondPlayerLimit(theirs, filled | move, next, threats));
      if (sure >= target) return sure;
    }
    store<u64>(end, threats);
    store<i32>(end, ((promise(move, filled, threats, useful, ply) + 100000) << 13) | (<i32>(end - list) << 6) | <i32>ctz(move), 8);
  }

  for (let left = open; left && best < target; left &= left - 1) {
    let top = 0;
    for (let at = list; at < end; at += 16) top = max(top, load<i32>(at, 8));
    const chosen = list + <usize>((top >> 6) & 127);
    store<i32>(chosen, 0, 8);
    const move = (<u64>1) << (<u64>(top & 63));
    noteMove(move, ply);
    best = max(best, -search(theirs, filled | move, load<u64>(chosen), ply + 1, 1 - target));
  }

  const bounds = best >= target ? between(best, most) : between(least, best);
  if (ply >= P(0)) rememberLate(key, bounds);
  else rememberEarly(foldedKey(key), bounds, nodes - nodesBefore);
  return best;
}
