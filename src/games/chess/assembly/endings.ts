// This file adjusts the score in endgames, where counting material misleads.
import { BLACK, LIGHT_SQUARES, WHITE, count, distance } from './bits';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, both, kingOf, nonPawnPieces, own } from './pieces';

export const FULL_SCALE = 16;

/** Returns the side's material apart from pawns, with a pawn as the unit. */
function pieceMaterial(side: i32): i32 {
  return (
    3 * count(own(side, KNIGHT) | own(side, BISHOP)) +
    5 * count(own(side, ROOK)) +
    9 * count(own(side, QUEEN))
  );
}

export function isInsufficientMaterial(): bool {
  return count(both(0)) <= 3 && !(both(PAWN) | both(ROOK) | both(QUEEN));
}

/** Returns the share of an endgame lead that this side can hope to turn into a win, out of `FULL_SCALE`. */
export function scaleFor(side: i32): i32 {
  const pawns = count(own(side, PAWN));
  if (pawns === 0) {
    if (pieceMaterial(side) <= 3 || (pieceMaterial(side) === 6 && nonPawnPieces(side) === own(side, KNIGHT)))
      return 0;
    return pieceMaterial(side) - pieceMaterial(side ^ 1) <= 3 ? 2 : FULL_SCALE;
  }
  const hasOneBishopEach = count(own(WHITE, BISHOP)) === 1 && count(own(BLACK, BISHOP)) === 1;
  if (hasOneBishopEach && count(both(BISHOP) & LIGHT_SQUARES) === 1)
    return min(FULL_SCALE, pieceMaterial(WHITE) + pieceMaterial(BLACK) === 6 ? 4 + pawns : 10 + pawns);
  return pieceMaterial(side) - pieceMaterial(side ^ 1) > 3 ? FULL_SCALE : min(FULL_SCALE, 10 + 2 * pawns);
}

export function canDriveKing(side: i32): bool {
  return (
    !own(side ^ 1, PAWN) && pieceMaterial(side ^ 1) <= 5 && pieceMaterial(side) - pieceMaterial(side ^ 1) >= 4
  );
}

/**
 * Rewards driving the enemy king to a corner and approaching it. A lone bishop mates only in a corner of its
 * own colour.
 */
export function driveKingBonus(side: i32): i32 {
  const enemyKing = kingOf(side ^ 1);
  const row = enemyKing >> 3;
  const file = enemyKing & 7;
  const nearness = 20 * (7 - distance(kingOf(side), enemyKing));
  if (pieceMaterial(side) === 6 && count(own(side, BISHOP)) === 1)
    return nearness + 60 * abs(own(side, BISHOP) & LIGHT_SQUARES ? row + file - 7 : row - file);
  return nearness + 15 * (abs(2 * row - 7) + abs(2 * file - 7));
}
