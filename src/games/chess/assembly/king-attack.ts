// An attack on the king. Its parts are worth more together than apart, so their sum is squared.
import { TWICE, attackedBy } from './attacked';
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from './attacks';
import { WHITE, ahead, count, fileOf, first, forward, rankFor } from './bits';
import { side as toMove } from './board';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, army, both, kingOf, own } from './pieces';
import { blow, endgameOf, middlegameOf, term } from './terms';
import * as weights from './weights';

/** The sum at which an attack is worth as much as the sum itself. `scripts/tune/fit.ts` has it too. */
const PAR = 512;

/** By side: what its pieces have added so far. */
const SIEGES = memory.data(8, 4);

export function zoneOf(side: i32): u64 {
  const around = kingAttacks(kingOf(side));
  return around | forward(side, around);
}

export function noteSiege(side: i32, blows: i32): void {
  store<i32>(SIEGES + side * 4, blows);
}

/** The rank of the one nearest to a side's own edge, or 0 for none. */
function nearestRank(side: i32, pawns: u64): i32 {
  return pawns ? rankFor(side, side === WHITE ? 63 - <i32>clz(pawns) : first(pawns)) : 0;
}

/** Checks, and squares by the other king that only it guards. */
function openings(side: i32): i32 {
  const them = side ^ 1;
  const king = kingOf(them);
  const weak = attackedBy(side, 0) & zoneOf(them) & ~attackedBy(them, TWICE);
  const bare = weak & (~attackedBy(them, 0) | kingAttacks(king) | attackedBy(them, QUEEN));
  const safe = ~army(side) & (~attackedBy(them, 0) | (bare & attackedBy(side, TWICE)));
  const straight = rookAttacks(king, both(0));
  const slanted = bishopAttacks(king, both(0));
  const byKnight = knightAttacks(king) & attackedBy(side, KNIGHT);
  const byBishop = slanted & attackedBy(side, BISHOP);
  const byRook = straight & attackedBy(side, ROOK);
  const byQueen = (straight | slanted) & attackedBy(side, QUEEN);
  const ownPawns = own(them, PAWN);
  return (
    blow(side, weights.SAFE_CHECK, 0, min(2, count(byKnight & safe))) +
    blow(side, weights.SAFE_CHECK, 1, min(2, count(byBishop & safe))) +
    blow(side, weights.SAFE_CHECK, 2, min(2, count(byRook & safe))) +
    blow(side, weights.SAFE_CHECK, 3, min(2, count(byQueen & safe))) +
    blow(side, weights.COSTLY_CHECK, 0, count((byKnight | byBishop | byRook) & ~safe)) +
    blow(side, weights.WEAK_SQUARES, 0, count(bare)) +
    blow(side, weights.OPEN_LINES, 0, count(rookAttacks(king, ownPawns) | bishopAttacks(king, ownPawns))) +
    blow(
      side,
      weights.DEFENDERS,
      0,
      count(kingAttacks(king) & (attackedBy(them, KNIGHT) | attackedBy(them, BISHOP))),
    )
  );
}

/** What a side's attack is worth, less the other king's shelter. Both sides' `activity` must come first. */
export function kingAttack(side: i32): i32 {
  const them = side ^ 1;
  const king = kingOf(them);
  let blows = load<i32>(SIEGES + side * 4) + openings(side);
  blows += blow(side, weights.ATTACK, (own(side, QUEEN) ? 0 : 2) + <i32>(side !== toMove), 1);
  blows += blow(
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
    blows += blow(side, weights.BREACH, place, 1);
    shelter += term(them, weights.SHIELD, place, 1);
    shelter += term(them, weights.STORM, (shield > 0 && storm === shield + 1 ? 6 : 0) + min(storm, 5), 1);
  }
  const force = max(0, middlegameOf(blows));
  return min(2000, (force * force) / PAR) + (endgameOf(blows) << 16) - shelter;
}
