// Moves are tried in this order: the table's move, good captures, killers, quiet moves by their history, and
// bad captures.
import { fromOf, promotionOf, side, toOf, victimOf } from './board';
import { gainsAtLeast, worthOf } from './exchange';
import { ENTRY, MAX_PLY } from './generate';
import { QUEEN, pieceOn } from './pieces';
import { isOverlooked, salt } from './handicap';

export const FIRST = 1 << 30;
const CAPTURE = 1 << 20;
export const KILLER = 1 << 19;
export const OVERLOOKED = -FIRST;
const MAX_HISTORY = 16384;

/**
 * These history tables record how often a quiet move caused a cutoff. One is indexed by its squares, and the
 * other by the piece and square of each of the two moves before it.
 */
const BY_SQUARES = memory.data(2 * 4096 * 2, 2);
const AFTER_MOVE = memory.data(1024 * 1024 * 2, 2);
/** The history of captures is indexed by piece, square and victim. */
const BY_VICTIM = memory.data(1024 * 8 * 2, 2);
/** Each ply, from two before the root, stores the move made, its piece and square, and the killer move. */
const PATH = memory.data((MAX_PLY + 4) * 16, 16);

function stepAt(ply: i32): usize {
  return PATH + (ply + 2) * 16;
}

function pieceAndTarget(move: i32): i32 {
  return pieceOn(fromOf(move)) * 64 + toOf(move);
}

/** Call this before the move is made. Move 0 is a null move. */
export function noteMove(ply: i32, move: i32): void {
  store<i32>(stepAt(ply), move);
  store<i32>(stepAt(ply), move ? pieceAndTarget(move) : 0, 4);
}

export function moveAt(ply: i32): i32 {
  return load<i32>(stepAt(ply));
}

export function setKiller(ply: i32, move: i32): void {
  store<i32>(stepAt(ply), move, 8);
}

export function clearOrdering(): void {
  memory.fill(BY_SQUARES, 0, 2 * 4096 * 2);
  memory.fill(BY_VICTIM, 0, 1024 * 8 * 2);
  memory.fill(AFTER_MOVE, 0, 1024 * 1024 * 2);
}

function bySquares(move: i32): usize {
  return BY_SQUARES + (side * 4096 + (move & 4095)) * 2;
}

function afterMove(move: i32, ply: i32): usize {
  return AFTER_MOVE + (load<i32>(stepAt(ply), 4) * 1024 + pieceAndTarget(move)) * 2;
}

function byVictim(move: i32): usize {
  return BY_VICTIM + (pieceAndTarget(move) * 8 + victimOf(move)) * 2;
}

function historyOf(move: i32, ply: i32): i32 {
  return (
    <i32>load<i16>(bySquares(move)) +
    <i32>load<i16>(afterMove(move, ply - 1)) +
    <i32>load<i16>(afterMove(move, ply - 2))
  );
}

/** The nearer a record is to its limit, the less it moves that way. */
function adjust(record: usize, change: i32): void {
  const history = <i32>load<i16>(record);
  store<i16>(record, history + change - (history * abs(change)) / MAX_HISTORY);
}

export function isQuiet(move: i32): bool {
  return !victimOf(move) && promotionOf(move) !== QUEEN;
}

/** The move at `refutation` ended the search here, and those before it in the list did not. */
export function learnFrom(list: usize, refutation: usize, depth: i32, ply: i32): void {
  const reward = min(1800, 220 * depth - 100);
  const wasQuiet = isQuiet(load<i32>(refutation));
  if (wasQuiet) setKiller(ply, load<i32>(refutation));
  for (let entry = list; entry <= refutation; entry += ENTRY) {
    const move = load<i32>(entry);
    const change = entry === refutation ? reward : -reward;
    if (move && !isQuiet(move)) adjust(byVictim(move), change);
    else if (move && wasQuiet) {
      adjust(bySquares(move), change);
      adjust(afterMove(move, ply - 1), change);
      adjust(afterMove(move, ply - 2), change);
    }
  }
}

function priorityOf(move: i32, ply: i32): i32 {
  if (isQuiet(move)) return move === load<i32>(stepAt(ply), 8) ? KILLER : historyOf(move, ply);
  return (
    CAPTURE + 40 * (worthOf(victimOf(move)) + worthOf(promotionOf(move))) + <i32>load<i16>(byVictim(move)) / 2
  );
}

export function rank(list: usize, end: usize, tableMove: i32, ply: i32, isInCheck: bool): void {
  for (let entry = list; entry < end; entry += ENTRY) {
    const move = load<i32>(entry);
    const isUnseen = salt !== 0 && !isInCheck && isOverlooked(move, moveAt(ply - 1), ply);
    store<i32>(entry, move === tableMove ? FIRST : isUnseen ? OVERLOOKED : priorityOf(move, ply), 4);
  }
}

function bringHighest(next: usize, end: usize): i32 {
  let best = next;
  let priority = load<i32>(next, 4);
  for (let entry = next + ENTRY; entry < end; entry += ENTRY) {
    if (load<i32>(entry, 4) <= priority) continue;
    best = entry;
    priority = load<i32>(entry, 4);
  }
  const chosen = load<u64>(best);
  store<u64>(best, load<u64>(next));
  store<u64>(next, chosen);
  return priority;
}

/**
 * Moves the best remaining move to `next`, and returns its priority. A capture is tested for losing material
 * only here, because most moves are never reached.
 */
export function bringBest(next: usize, end: usize): i32 {
  while (true) {
    const priority = bringHighest(next, end);
    if (priority <= KILLER || priority === FIRST || gainsAtLeast(load<i32>(next), -30)) return priority;
    store<i32>(next, priority - 2 * CAPTURE, 4);
  }
}
