// The transposition table is 16 MB of pairs. The first of a pair is kept for deep results, and the second for
// the latest.
import { key } from './board';
import { salt } from './handicap';

export const MATE = 30000;
/** Scores beyond this are mates. */
export const MATE_THRESHOLD = MATE - 1000;

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;

const PAIRS = 1 << 19;
const TABLE: usize = (<usize>memory.size()) << 16;
memory.grow((PAIRS * 32) >> 16);

let age = 0;

export function ageTable(): void {
  age = (age + 1) & 63;
}

export function clearTable(): void {
  memory.fill(TABLE, 0, PAIRS * 32);
}

function pair(): usize {
  return TABLE + ((<i32>(key ^ salt)) & (PAIRS - 1)) * 32;
}

/**
 * Returns the position's entry, or 0. An entry has 16 bits each of move, score and static evaluation, then
 * its depth, bound and age.
 */
export function probe(): u64 {
  const slot = pair();
  if (load<u64>(slot) === (key ^ salt)) return load<u64>(slot, 8);
  return load<u64>(slot, 16) === (key ^ salt) ? load<u64>(slot, 24) : 0;
}

export function moveIn(entry: u64): i32 {
  return <u16>entry;
}

/** A mate is stored as its distance from that position, and used as its distance from the root. */
function shifted(score: i32, plies: i32): i32 {
  return score > MATE_THRESHOLD ? score + plies : score < -MATE_THRESHOLD ? score - plies : score;
}

export function scoreIn(entry: u64, ply: i32): i32 {
  return shifted(<i16>(entry >> 16), -ply);
}

export function evaluationIn(entry: u64): i32 {
  return <i16>(entry >> 32);
}

export function depthIn(entry: u64): i32 {
  return <u8>(entry >> 48);
}

export function boundIn(entry: u64): i32 {
  return (<i32>(entry >> 56)) & 3;
}

/** Tells whether the entry's bound proves which side of `mark` the true score is on. */
export function isBoundDecisive(entry: u64, ply: i32, mark: i32): bool {
  return (boundIn(entry) & (scoreIn(entry, ply) >= mark ? AT_LEAST : AT_MOST)) !== 0;
}

export function record(move: i32, score: i32, evaluation: i32, depth: i32, bound: i32, ply: i32): void {
  let slot = pair();
  const kept = load<u64>(slot, 8);
  const isSame = load<u64>(slot) === (key ^ salt);
  if (<i32>(kept >> 58) === age && depthIn(kept) > depth + (isSame ? 3 : 0) && !(isSame && bound === EXACT))
    slot += 16;
  const low = <u32>(move | (shifted(score, ply) << 16));
  const high = <u32>((evaluation & 0xffff) | (depth << 16) | (bound << 24) | (age << 26));
  store<u64>(slot, key ^ salt);
  store<u64>(slot, ((<u64>high) << 32) | (<u64>low), 8);
}
