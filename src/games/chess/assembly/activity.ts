// What the other pieces are worth: where they can go, and what they threaten.
import { bishopAttacks, kingAttacks, knightAttacks, pawnAttacks, rookAttacks } from './attacks';
import { LIGHT_SQUARES, ahead, beside, bit, count, fileOf, first, forward, rankFor } from './bits';
import { side as toMove } from './board';
import { pawnsOn, standing } from './pawns';
import {
  BISHOP,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  army,
  attacksOf,
  both,
  kingOf,
  officers,
  own,
  pieceOn,
} from './pieces';
import { term } from './terms';
import * as weights from './weights';

/** By piece, what it attacks. Kind 0 is all that a side attacks, and 7 what it attacks twice. */
const ATTACKED = memory.data(16 * 8, 8);
const TWICE = 7;

export function attackedBy(side: i32, kind: i32): u64 {
  return load<u64>(ATTACKED + (side * 8 + kind) * 8);
}

function noteAttacks(side: i32, kind: i32, squares: u64): void {
  store<u64>(ATTACKED + (side * 8 + kind) * 8, squares);
}

function zoneOf(side: i32): u64 {
  const around = kingAttacks(kingOf(side));
  return around | forward(side, around);
}

function mobilityTable(kind: i32): usize {
  if (kind === KNIGHT) return weights.KNIGHT_MOVES;
  if (kind === BISHOP) return weights.BISHOP_MOVES;
  return kind === ROOK ? weights.ROOK_MOVES : weights.QUEEN_MOVES;
}

function post(side: i32, kind: i32, square: i32): i32 {
  const piece = bit(square);
  if (kind === QUEEN) return 0;
  if (kind === ROOK) {
    if (fileOf(square) & own(side, PAWN)) return 0;
    return term(side, weights.OPEN_FILE, fileOf(square) & own(side ^ 1, PAWN) ? 0 : 1, 1);
  }
  let sum = 0;
  const isSettled = rankFor(side, square) >= 3 && !(beside(ahead(side, piece)) & own(side ^ 1, PAWN));
  if (isSettled && piece & attackedBy(side, PAWN)) sum += term(side, weights.OUTPOST, kind - KNIGHT, 1);
  if (forward(side, piece) & both(PAWN)) sum += term(side, weights.BEHIND_PAWN, kind - KNIGHT, 1);
  if (kind === BISHOP) {
    const colour = piece & LIGHT_SQUARES ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    sum += term(side, weights.BISHOP_PAWNS, 0, pawnsOn(side, colour));
  }
  return sum;
}

/** Also notes what the side attacks, so both sides' must come before `threats` and `checks`. */
export function activity(side: i32): i32 {
  const filled = both(0);
  const pawns = own(side, PAWN);
  const blockedPawns = pawns & forward(side ^ 1, filled);
  const open = ~(pawnAttacks(side ^ 1, own(side ^ 1, PAWN)) | blockedPawns | own(side, KING));
  const zone = zoneOf(side ^ 1);
  noteAttacks(side, PAWN, pawnAttacks(side, pawns));
  let all = attackedBy(side, PAWN) | kingAttacks(kingOf(side));
  let twice = attackedBy(side, PAWN) & kingAttacks(kingOf(side));
  let sum = standing(side, KING, kingOf(side));
  let besiegers = 0;
  let blows = 0;

  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    // A piece looks through those that it backs up.
    const blockers = filled ^ (kind === QUEEN ? 0 : own(side, QUEEN) | (kind === ROOK ? own(side, ROOK) : 0));
    let ofKind: u64 = 0;
    for (let left = own(side, kind); left; left &= left - 1) {
      const square = first(left);
      const attacks = attacksOf(kind, square, blockers);
      twice |= all & attacks;
      all |= attacks;
      ofKind |= attacks;
      sum += standing(side, kind, square) + post(side, kind, square);
      sum += term(side, mobilityTable(kind), count(attacks & open), 1);
      if (attacks & zone) {
        besiegers++;
        blows += count(attacks & zone);
        sum += term(side, weights.BESIEGER, kind - KNIGHT, 1);
      }
    }
    noteAttacks(side, kind, ofKind);
  }
  noteAttacks(side, 0, all);
  noteAttacks(side, TWICE, twice);
  if (count(own(side, BISHOP)) > 1) sum += term(side, weights.BISHOP_PAIR, 0, 1);
  return sum + term(side, weights.SIEGE, (own(side, QUEEN) ? 0 : 5) + min(besiegers, 4), blows);
}

function attacksOn(side: i32, table: usize, victims: u64): i32 {
  let sum = 0;
  for (let left = victims; left; left &= left - 1)
    sum += term(side, table, (side === toMove ? 0 : 5) + (pieceOn(first(left)) & 7) - 1, 1);
  return sum;
}

export function threats(side: i32): i32 {
  const them = side ^ 1;
  const targets = army(them) ^ own(them, KING);
  const loose = targets & (~attackedBy(them, PAWN) | own(them, ROOK) | own(them, QUEEN));
  const undefended = targets & attackedBy(side, 0) & ~attackedBy(them, 0);
  const pushes = forward(side, own(side, PAWN)) & ~both(0) & ~attackedBy(them, PAWN);
  const safePushes = pushes & (attackedBy(side, 0) | ~attackedBy(them, 0));
  return (
    attacksOn(side, weights.PAWN_THREAT, officers(them) & attackedBy(side, PAWN)) +
    attacksOn(side, weights.MINOR_THREAT, loose & (attackedBy(side, KNIGHT) | attackedBy(side, BISHOP))) +
    attacksOn(side, weights.ROOK_THREAT, loose & attackedBy(side, ROOK)) +
    attacksOn(side, weights.HANGING, undefended) +
    term(side, weights.PUSH_THREAT, 0, count(pawnAttacks(side, safePushes) & officers(them)))
  );
}

/** Checks that a side could give without losing the piece, and squares by the other king that only it guards. */
export function checks(side: i32): i32 {
  const them = side ^ 1;
  const king = kingOf(them);
  const weak = attackedBy(side, 0) & kingAttacks(king) & ~attackedBy(them, TWICE);
  const safe = ~army(side) & (~attackedBy(them, 0) | (weak & attackedBy(side, TWICE)));
  const straight = rookAttacks(king, both(0)) & safe;
  const slanted = bishopAttacks(king, both(0)) & safe;
  const row = own(side, QUEEN) ? 0 : 1;
  return (
    term(side, weights.SAFE_CHECK, row * 4, count(knightAttacks(king) & safe & attackedBy(side, KNIGHT))) +
    term(side, weights.SAFE_CHECK, row * 4 + 1, count(slanted & attackedBy(side, BISHOP))) +
    term(side, weights.SAFE_CHECK, row * 4 + 2, count(straight & attackedBy(side, ROOK))) +
    term(side, weights.SAFE_CHECK, row * 4 + 3, count((straight | slanted) & attackedBy(side, QUEEN))) +
    term(side, weights.WEAK_SQUARES, row, count(weak))
  );
}
