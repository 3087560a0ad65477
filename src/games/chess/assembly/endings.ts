// What counting material gets wrong when little is left.
import { BLACK, LIGHT_SQUARES, WHITE, count, distance } from './bits';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, both, kingOf, officers, own } from './pieces';

export const FULL_SCALE = 16;

/** In pawns, and without them. */
function forceOf(side: i32): i32 {
  return (
    3 * count(own(side, KNIGHT) | own(side, BISHOP)) +
    5 * count(own(side, ROOK)) +
    9 * count(own(side, QUEEN))
  );
}

export function isDead(): bool {
  return count(both(0)) <= 3 && !(both(PAWN) | both(ROOK) | both(QUEEN));
}

/** How much of an endgame lead this side can hope to turn into a win, out of `FULL_SCALE`. */
export function scaleFor(side: i32): i32 {
  const pawns = count(own(side, PAWN));
  if (pawns === 0) {
    if (forceOf(side) <= 3 || (forceOf(side) === 6 && officers(side) === own(side, KNIGHT))) return 0;
    return forceOf(side) - forceOf(side ^ 1) <= 3 ? 2 : FULL_SCALE;
  }
  const hasOneBishopEach = count(own(WHITE, BISHOP)) === 1 && count(own(BLACK, BISHOP)) === 1;
  if (hasOneBishopEach && count(both(BISHOP) & LIGHT_SQUARES) === 1)
    return min(FULL_SCALE, forceOf(WHITE) + forceOf(BLACK) === 6 ? 4 + pawns : 10 + pawns);
  return forceOf(side) - forceOf(side ^ 1) > 3 ? FULL_SCALE : min(FULL_SCALE, 10 + 2 * pawns);
}

export function isHunting(side: i32): bool {
  return !own(side ^ 1, PAWN) && forceOf(side ^ 1) <= 5 && forceOf(side) - forceOf(side ^ 1) >= 4;
}

/** For driving the other king to a corner, and coming near it. A lone bishop mates only in a corner of its own colour. */
export function hunt(side: i32): i32 {
  const prey = kingOf(side ^ 1);
  const row = prey >> 3;
  const file = prey & 7;
  const nearness = 20 * (7 - distance(kingOf(side), prey));
  if (forceOf(side) === 6 && count(own(side, BISHOP)) === 1)
    return nearness + 60 * abs(own(side, BISHOP) & LIGHT_SQUARES ? row + file - 7 : row - file);
  return nearness + 15 * (abs(2 * row - 7) + abs(2 * file - 7));
}
