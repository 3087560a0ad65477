// What pawns are worth: their structure, the passed ones, and those in front of a king.
import { pawnAttacks } from './attacks';
import {
  BLACK,
  WHITE,
  ahead,
  beside,
  bit,
  count,
  distance,
  fileOf,
  first,
  rankFor,
  scramble,
  stepOf,
} from './bits';
import { side as toMove } from './board';
import { PAWN, both, kingOf, officers, own } from './pieces';
import { isExplaining, term } from './terms';
import * as weights from './weights';

const CACHE_SIZE = 8192;
const CACHE = memory.data(CACHE_SIZE * 16, 16);

/** A piece's own worth, and that of its square. The two wings mirror each other. */
export function standing(side: i32, kind: i32, square: i32): i32 {
  const place = (kind - 1) * 32 + rankFor(side, square) * 4 + min(square & 7, 7 - (square & 7));
  return term(side, weights.MATERIAL, kind - 1, 1) + term(side, weights.PLACES, place, 1);
}

function structureOf(side: i32): i32 {
  const pawns = own(side, PAWN);
  let sum = 0;
  for (let left = pawns; left; left &= left - 1) {
    const square = first(left);
    const pawn = bit(square);
    const isOpposed = (ahead(side, pawn) & own(side ^ 1, PAWN)) !== 0;
    sum += standing(side, PAWN, square);
    if (!(beside(fileOf(square)) & pawns)) sum += term(side, weights.ISOLATED, isOpposed ? 0 : 1, 1);
    else if (!(beside(pawn | ahead(side ^ 1, pawn)) & pawns))
      sum += term(side, weights.BACKWARD, isOpposed ? 0 : 1, 1);
    if (ahead(side, pawn) & pawns) sum += term(side, weights.DOUBLED, 0, 1);
    if (beside(pawn) & pawns) sum += term(side, weights.ABREAST, rankFor(side, square), 1);
    if (pawnAttacks(side, pawns) & pawn) sum += term(side, weights.SUPPORTED, rankFor(side, square), 1);
  }
  return sum;
}

/** White's less Black's. */
export function structure(): i32 {
  const key = scramble(own(WHITE, PAWN) + scramble(own(BLACK, PAWN)));
  const slot = CACHE + ((<i32>key) & (CACHE_SIZE - 1)) * 16;
  if (load<u64>(slot) !== key || isExplaining) {
    store<u64>(slot, key);
    store<i32>(slot, structureOf(WHITE) - structureOf(BLACK), 8);
  }
  return load<i32>(slot, 8);
}

export function passers(side: i32, attackedByThem: u64): i32 {
  const stopped = ahead(side ^ 1, own(side ^ 1, PAWN));
  const behindOwn = ahead(side ^ 1, own(side, PAWN));
  let sum = 0;
  for (let left = own(side, PAWN) & ~(stopped | beside(stopped) | behindOwn); left; left &= left - 1) {
    const square = first(left);
    const rank = rankFor(side, square);
    const next = square + stepOf(side);
    const path = ahead(side, bit(square));
    sum += term(side, weights.PASSED, rank, 1);
    sum += term(side, weights.PASSED_OWN_KING, rank, distance(kingOf(side), next));
    sum += term(side, weights.PASSED_THEIR_KING, rank, distance(kingOf(side ^ 1), next));
    if (bit(next) & both(0)) sum += term(side, weights.PASSED_BLOCKED, rank, 1);
    else if (!(bit(next) & attackedByThem)) sum += term(side, weights.PASSED_FREE, rank, 1);
    const chase = distance(kingOf(side ^ 1), square + stepOf(side) * (7 - rank)) - (toMove === side ? 0 : 1);
    if (!officers(side ^ 1) && !(path & both(0)) && min(5, 7 - rank) < chase)
      sum += term(side, weights.UNSTOPPABLE, 0, 1);
  }
  return sum;
}

/** The rank of the one nearest to a side's own edge, or 0 for none. */
function nearestRank(side: i32, pawns: u64): i32 {
  return pawns ? rankFor(side, side === WHITE ? 63 - <i32>clz(pawns) : first(pawns)) : 0;
}

export function shelter(side: i32): i32 {
  const king = kingOf(side);
  const front = ~ahead(side ^ 1, u64(0xff) << u64(king & 56));
  const middle = max(1, min(6, king & 7));
  let sum = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shield = nearestRank(side, fileOf(file) & front & own(side, PAWN));
    const storm = nearestRank(side, fileOf(file) & front & own(side ^ 1, PAWN));
    sum += term(side, weights.SHIELD, (file === (king & 7) ? 0 : 5) + min(shield, 4), 1);
    sum += term(side, weights.STORM, (shield > 0 && storm === shield + 1 ? 6 : 0) + min(storm, 5), 1);
  }
  return sum;
}

export function pawnsOn(side: i32, squares: u64): i32 {
  return count(own(side, PAWN) & squares);
}
