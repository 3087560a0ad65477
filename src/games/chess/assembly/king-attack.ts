// This file scores an attack on the king. Its parts are worth more together than apart, so their sum is
// squared.
import { TWICE, attackedBy } from './attacked';
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from './attacks';
import { WHITE, ahead, count, fileOf, first, forward, rankFor } from './bits';
import { side as toMove } from './board';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, piecesOf, both, kingOf, own } from './pieces';
import { attackTerm, endgameOf, middlegameOf, term } from './terms';
import * as weights from './weights';

/** The squared sum is divided by this number. `scripts/tune/fit.ts` must use the same one. */
const ATTACK_DIVISOR = 512;

/** This holds, for each side, what its pieces have added to the attack so far. */
const ATTACK_SUMS = memory.data(8, 4);

export function zoneOf(side: i32): u64 {
  const around = kingAttacks(kingOf(side));
  return around | forward(side, around);
}

export function noteAttackSum(side: i32, attackSum: i32): void {
  store<i32>(ATTACK_SUMS + side * 4, attackSum);
}

/** Returns the rank of the pawn nearest to the side's own edge, or 0 if there is none. */
function nearestRank(side: i32, pawns: u64): i32 {
  return pawns ? rankFor(side, side === WHITE ? 63 - <i32>clz(pawns) : first(pawns)) : 0;
}

/** Scores the available checks, and the squares near the enemy king that only the king guards. */
function checksAndWeakSquares(side: i32): i32 {
  const them = side ^ 1;
  const king = kingOf(them);
  const weak = attackedBy(side, 0) & zoneOf(them) & ~attackedBy(them, TWICE);
  const bare = weak & (~attackedBy(them, 0) | kingAttacks(king) | attackedBy(them, QUEEN));
  const safe = ~piecesOf(side) & (~attackedBy(them, 0) | (bare & attackedBy(side, TWICE)));
  const straight = rookAttacks(king, both(0));
  const slanted = bishopAttacks(king, both(0));
  const byKnight = knightAttacks(king) & attackedBy(side, KNIGHT);
  const byBishop = slanted & attackedBy(side, BISHOP);
  const byRook = straight & attackedBy(side, ROOK);
  const byQueen = (straight | slanted) & attackedBy(side, QUEEN);
  const ownPawns = own(them, PAWN);
  return (
    attackTerm(side, weights.SAFE_CHECK, 0, min(2, count(byKnight & safe))) +
    attackTerm(side, weights.SAFE_CHECK, 1, min(2, count(byBishop & safe))) +
    attackTerm(side, weights.SAFE_CHECK, 2, min(2, count(byRook & safe))) +
    attackTerm(side, weights.SAFE_CHECK, 3, min(2, count(byQueen & safe))) +
    attackTerm(side, weights.COSTLY_CHECK, 0, count((byKnight | byBishop | byRook) & ~safe)) +
    attackTerm(side, weights.WEAK_SQUARES, 0, count(bare)) +
    attackTerm(
      side,
      weights.OPEN_LINES,
      0,
      count(rookAttacks(king, ownPawns) | bishopAttacks(king, ownPawns)),
    ) +
    attackTerm(
      side,
      weights.DEFENDERS,
      0,
      count(kingAttacks(king) & (attackedBy(them, KNIGHT) | attackedBy(them, BISHOP))),
    )
  );
}

/** Scores a side's attack, minus the enemy king's shelter. `activity` must have run for both sides first. */
export function kingAttack(side: i32): i32 {
  const them = side ^ 1;
  const king = kingOf(them);
  let attackSum = load<i32>(ATTACK_SUMS + side * 4) + checksAndWeakSquares(side);
  attackSum += attackTerm(side, weights.ATTACK, (own(side, QUEEN) ? 0 : 2) + <i32>(side !== toMove), 1);
  attackSum += attackTerm(
    side,
    weights.KING_OUT,
    min(3, rankFor(them, king)) * 2 + <i32>(abs(2 * (king & 7) - 7) < 3),
    1,
  );

  const front = ~ahead(side, u64(0xff) << u64(king & 56));
  const middle = max(1, min(6, king & 7));
  let shelter = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shield = nearestRank(them, fileOf(file) & front & own(them, PAWN));
    const storm = nearestRank(them, fileOf(file) & front & own(side, PAWN));
    const place = (file === (king & 7) ? 0 : 5) + min(shield, 4);
    attackSum += attackTerm(side, weights.BREACH, place, 1);
    shelter += term(them, weights.SHIELD, place, 1);
    shelter += term(them, weights.STORM, (shield > 0 && storm === shield + 1 ? 6 : 0) + min(storm, 5), 1);
  }
  const force = max(0, middlegameOf(attackSum));
  return min(2000, (force * force) / ATTACK_DIVISOR) + (endgameOf(attackSum) << 16) - shelter;
}
