// This is the correction history. It records how wrong searches found the evaluation to be, in positions with
// the same pawns or with the same pieces of one side.
import { BLACK, WHITE } from './bits';
import { side } from './board';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, own } from './pieces';
import { salt } from './handicap';

const BITS = 14;
const BYTES = (3 * 2 * 2) << BITS;
const ERRORS = memory.data(BYTES, 2);
const MOST = 1024;
const MIX: u64 = 0x9e3779b97f4a7c15;

function slot(table: i32, squares: u64): usize {
  const hash = <i32>(((squares ^ (squares >> 32)) * MIX) >> (64 - BITS));
  return ERRORS + ((((table << BITS) + hash) * 2 + side) << 1);
}

function byPawns(): usize {
  return slot(2, own(WHITE, PAWN) * MIX + own(BLACK, PAWN));
}

function byPieces(owner: i32): usize {
  const minors = own(owner, KNIGHT) + 3 * own(owner, BISHOP);
  return slot(owner, minors + 5 * own(owner, ROOK) + 7 * own(owner, QUEEN) + 11 * own(owner, KING));
}

export function clearCorrections(): void {
  memory.fill(ERRORS, 0, BYTES);
}

/** A weakened search (one with a salt) neither reads the corrections nor adds to them. */
export function corrected(evaluation: i32): i32 {
  if (salt) return evaluation;
  const pieces = <i32>load<i16>(byPieces(WHITE)) + <i32>load<i16>(byPieces(BLACK));
  return evaluation + (3 * <i32>load<i16>(byPawns()) + 2 * pieces) / 32;
}

function adjust(record: usize, change: i32): void {
  const error = <i32>load<i16>(record);
  store<i16>(record, error + change - (error * abs(change)) / MOST);
}

export function noteError(error: i32, depth: i32): void {
  if (salt) return;
  const change = max(-MOST / 4, min(MOST / 4, (error * depth) / 6));
  adjust(byPawns(), change);
  adjust(byPieces(WHITE), change);
  adjust(byPieces(BLACK), change);
}
