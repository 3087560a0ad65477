import { bishopAttacks, rookAttacks } from './attacks';
import { BLACK, WHITE, bit, first } from './bits';
import { fromOf, side, toOf, victimOf } from './board';
import { BISHOP, KING, PAWN, QUEEN, ROOK, piecesOf, attackersOf, both, own, pieceOn } from './pieces';

const WORTH = memory.data<i16>([0, 100, 325, 325, 500, 950, 0]);

export function worthOf(kind: i32): i32 {
  return load<i16>(WORTH + kind * 2);
}

/**
 * This is static exchange evaluation. It tells whether the move gains at least `goal` once both sides have
 * recaptured on its square, cheapest piece first, for as long as that pays.
 */
export function gainsAtLeast(move: i32, goal: i32): bool {
  const square = toOf(move);
  // This is the margin that the last side to capture would keep if its piece were now taken for nothing.
  let spare = worthOf(victimOf(move)) - goal;
  if (spare < 0) return false;
  spare -= worthOf(pieceOn(fromOf(move)) & 7);
  if (spare >= 0) return true;

  let filled = both(0) ^ bit(fromOf(move));
  let attackers = attackersOf(square, WHITE, filled) | attackersOf(square, BLACK, filled);
  let taker = side ^ 1;
  while (attackers & filled & piecesOf(taker)) {
    attackers &= filled;
    let kind = PAWN;
    while (!(attackers & own(taker, kind))) kind++;
    if (kind === KING && attackers & piecesOf(taker ^ 1)) break;
    filled ^= bit(first(attackers & own(taker, kind)));
    attackers |= bishopAttacks(square, filled) & (both(BISHOP) | both(QUEEN));
    attackers |= rookAttacks(square, filled) & (both(ROOK) | both(QUEEN));
    spare = -spare - 1 - worthOf(kind);
    taker ^= 1;
    if (spare >= 0) break;
  }
  return taker !== side;
}
