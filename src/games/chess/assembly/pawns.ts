// This file scores the pawn structure and the passed pawns.
import { attackedBy } from './attacked';
import { pawnAttacks, rookAttacks } from './attacks';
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
  hashBits,
  stepOf,
} from './bits';
import { side as toMove } from './board';
import { PAWN, ROOK, piecesOf, both, kingOf, nonPawnPieces, own } from './pieces';
import { isExplaining, term } from './terms';
import * as weights from './weights';

const CACHE_SIZE = 8192;
const CACHE = memory.data(CACHE_SIZE * 16, 16);

/** Scores a piece's material and its square. Files are counted from the wing that its king is on. */
export function pieceValue(side: i32, kind: i32, square: i32): i32 {
  const place = (kind - 1) * 64 + rankFor(side, square) * 8 + ((square & 7) ^ (kingOf(side) & 4 ? 7 : 0));
  return term(side, weights.MATERIAL, kind - 1, 1) + term(side, weights.PLACES, place, 1);
}

function structureOf(side: i32): i32 {
  const pawns = own(side, PAWN);
  let sum = 0;
  for (let left = pawns; left; left &= left - 1) {
    const square = first(left);
    const pawn = bit(square);
    const isOpposed = (ahead(side, pawn) & own(side ^ 1, PAWN)) !== 0;
    sum += pieceValue(side, PAWN, square);
    if (!(beside(fileOf(square)) & pawns)) sum += term(side, weights.ISOLATED, isOpposed ? 0 : 1, 1);
    else if (!(beside(pawn | ahead(side ^ 1, pawn)) & pawns))
      sum += term(side, weights.BACKWARD, isOpposed ? 0 : 1, 1);
    if (
      !isOpposed &&
      count(beside(ahead(side, pawn)) & own(side ^ 1, PAWN)) === 1 &&
      beside(pawn | ahead(side ^ 1, pawn)) & pawns
    )
      sum += term(side, weights.CANDIDATE, rankFor(side, square), 1);
    if (ahead(side, pawn) & pawns) sum += term(side, weights.DOUBLED, 0, 1);
    if (beside(pawn) & pawns) sum += term(side, weights.ABREAST, rankFor(side, square), 1);
    if (pawnAttacks(side, pawns) & pawn) sum += term(side, weights.SUPPORTED, rankFor(side, square), 1);
  }
  return sum;
}

/** Returns White's pawn structure score minus Black's. */
export function structure(): i32 {
  // No pawn stands on the first squares, which leaves room for the kings' wings.
  const wings = (kingOf(WHITE) & 4) | ((kingOf(BLACK) & 4) >> 1);
  const key = hashBits(own(WHITE, PAWN) + wings + hashBits(own(BLACK, PAWN)));
  const slot = CACHE + ((<i32>key) & (CACHE_SIZE - 1)) * 16;
  if (load<u64>(slot) !== key || isExplaining) {
    store<u64>(slot, key);
    store<i32>(slot, structureOf(WHITE) - structureOf(BLACK), 8);
  }
  return load<i32>(slot, 8);
}

export function passers(side: i32): i32 {
  const attackedByThem = attackedBy(side ^ 1, 0);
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
    if (!(path & (attackedByThem | piecesOf(side ^ 1)))) sum += term(side, weights.PASSED_CLEAR, rank, 1);
    if (bit(next) & attackedBy(side, 0)) sum += term(side, weights.PASSED_ESCORTED, rank, 1);
    const behind = rookAttacks(square, both(0)) & ahead(side ^ 1, bit(square));
    if (behind & both(ROOK)) sum += term(side, weights.ROOK_BEHIND, behind & own(side, ROOK) ? 0 : 1, rank);
    sum += term(side, weights.PASSED_FILE, min(square & 7, 7 - (square & 7)), 1);
    const chase = distance(kingOf(side ^ 1), square + stepOf(side) * (7 - rank)) - (toMove === side ? 0 : 1);
    if (!nonPawnPieces(side ^ 1) && !(path & both(0)) && min(5, 7 - rank) < chase)
      sum += term(side, weights.UNSTOPPABLE, 0, 1);
  }
  return sum;
}

export function pawnsOn(side: i32, squares: u64): i32 {
  return count(own(side, PAWN) & squares);
}
