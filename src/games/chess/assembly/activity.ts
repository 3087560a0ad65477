// This file scores the pieces other than pawns by where they can go and what they threaten.
import { TWICE, attackedBy, noteAttacks } from './attacked';
import { bishopAttacks, kingAttacks, knightAttacks, pawnAttacks, rookAttacks } from './attacks';
import {
  FILE_A,
  LIGHT_SQUARES,
  ahead,
  beside,
  bit,
  count,
  distance,
  fileOf,
  first,
  forward,
  rankFor,
  rankOf,
} from './bits';
import { side as toMove } from './board';
import { noteAttackSum, zoneOf } from './king-attack';
import { pawnsOn, pieceValue } from './pawns';
import {
  BISHOP,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  piecesOf,
  attacksOf,
  both,
  kingOf,
  nonPawnPieces,
  own,
  pieceOn,
} from './pieces';
import { attackTerm, term } from './terms';
import * as weights from './weights';

const CENTRE_FILES: u64 = FILE_A * 0x3c;

function mobilityTable(kind: i32): usize {
  if (kind === KNIGHT) return weights.KNIGHT_MOVES;
  if (kind === BISHOP) return weights.BISHOP_MOVES;
  return kind === ROOK ? weights.ROOK_MOVES : weights.QUEEN_MOVES;
}

function placementBonus(side: i32, kind: i32, square: i32): i32 {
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
    sum += term(side, weights.BISHOP_PAWNS, 1, pawnsOn(side, colour & forward(side ^ 1, both(PAWN))));
  }
  return sum;
}

/** This also records what the side attacks, so it must run for both sides before any other term. */
export function activity(side: i32): i32 {
  const filled = both(0);
  const pawns = own(side, PAWN);
  const blockedPawns = pawns & forward(side ^ 1, filled);
  const open = ~(pawnAttacks(side ^ 1, own(side ^ 1, PAWN)) | blockedPawns | own(side, KING));
  const zone = zoneOf(side ^ 1);
  noteAttacks(side, PAWN, pawnAttacks(side, pawns));
  let all = attackedBy(side, PAWN) | kingAttacks(kingOf(side));
  let twice = attackedBy(side, PAWN) & kingAttacks(kingOf(side));
  let sum = pieceValue(side, KING, kingOf(side));
  let attackSum = 0;

  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    // A rook or bishop attacks through the friendly pieces that it backs up.
    const blockers = filled ^ (kind === QUEEN ? 0 : own(side, QUEEN) | (kind === ROOK ? own(side, ROOK) : 0));
    let ofKind: u64 = 0;
    for (let left = own(side, kind); left; left &= left - 1) {
      const square = first(left);
      const attacks = attacksOf(kind, square, blockers);
      twice |= all & attacks;
      all |= attacks;
      ofKind |= attacks;
      sum += pieceValue(side, kind, square) + placementBonus(side, kind, square);
      sum += term(side, mobilityTable(kind), count(attacks & open), 1);
      sum += term(side, weights.NEAR_OWN_KING, kind - KNIGHT, distance(square, kingOf(side)));
      sum += term(side, weights.NEAR_THEIR_KING, kind - KNIGHT, distance(square, kingOf(side ^ 1)));
      if (attacks & zone)
        attackSum +=
          attackTerm(side, weights.BESIEGER, kind - KNIGHT, 1) +
          attackTerm(side, weights.SIEGE, kind - KNIGHT, count(attacks & zone));
    }
    noteAttacks(side, kind, ofKind);
    sum += term(side, weights.WITH_PAWNS, kind - KNIGHT, count(own(side, kind)) * (count(pawns) - 5));
  }
  noteAttacks(side, 0, all);
  noteAttacks(side, TWICE, twice);
  if (count(own(side, BISHOP)) > 1) sum += term(side, weights.BISHOP_PAIR, 0, 1);
  if (count(own(side, ROOK)) > 1) sum += term(side, weights.ROOK_PAIR, 0, 1);
  noteAttackSum(side, attackSum);
  return sum;
}

function attacksOn(side: i32, table: usize, victims: u64): i32 {
  let sum = 0;
  for (let left = victims; left; left &= left - 1)
    sum += term(side, table, (side === toMove ? 0 : 5) + (pieceOn(first(left)) & 7) - 1, 1);
  return sum;
}

/** Scores the safe squares from which the enemy queen could be attacked on the next move. */
function threatsToQueen(side: i32): i32 {
  const them = side ^ 1;
  if (!own(them, QUEEN)) return 0;
  const queen = first(own(them, QUEEN));
  const safe = ~piecesOf(side) & ~attackedBy(them, PAWN) & ~attackedBy(them, TWICE);
  const lines =
    (bishopAttacks(queen, both(0)) & attackedBy(side, BISHOP)) |
    (rookAttacks(queen, both(0)) & attackedBy(side, ROOK));
  return (
    term(side, weights.QUEEN_HUNT, 0, count(knightAttacks(queen) & attackedBy(side, KNIGHT) & safe)) +
    term(side, weights.QUEEN_HUNT, 1, count(lines & attackedBy(side, TWICE) & safe))
  );
}

export function threats(side: i32): i32 {
  const them = side ^ 1;
  const targets = piecesOf(them) ^ own(them, KING);
  const loose = targets & (~attackedBy(them, PAWN) | own(them, ROOK) | own(them, QUEEN));
  const undefended = targets & attackedBy(side, 0) & ~attackedBy(them, 0);
  const pushes = forward(side, own(side, PAWN)) & ~both(0) & ~attackedBy(them, PAWN);
  const safePushes = pushes & (attackedBy(side, 0) | ~attackedBy(them, 0));
  return (
    attacksOn(side, weights.PAWN_THREAT, nonPawnPieces(them) & attackedBy(side, PAWN)) +
    attacksOn(side, weights.MINOR_THREAT, loose & (attackedBy(side, KNIGHT) | attackedBy(side, BISHOP))) +
    attacksOn(side, weights.ROOK_THREAT, loose & attackedBy(side, ROOK)) +
    attacksOn(side, weights.HANGING, undefended) +
    term(side, weights.KING_THREAT, 0, count(kingAttacks(kingOf(side)) & loose)) +
    threatsToQueen(side) +
    term(side, weights.PUSH_THREAT, 0, count(pawnAttacks(side, safePushes) & nonPawnPieces(them)))
  );
}

/**
 * Scores the squares that the enemy attacks but cannot safely use, and the room behind the side's own pawns.
 */
export function space(side: i32): i32 {
  const them = side ^ 1;
  const held = attackedBy(them, PAWN) | (attackedBy(them, TWICE) & ~attackedBy(side, TWICE));
  const step = forward(them, own(side, PAWN));
  const behind = (step | forward(them, step)) & CENTRE_FILES & ~rankOf(side, 0) & ~attackedBy(them, PAWN);
  return (
    term(side, weights.RESTRICTED, 0, count(attackedBy(side, 0) & attackedBy(them, 0) & ~held)) +
    term(side, weights.ROOM, 0, count(behind))
  );
}
