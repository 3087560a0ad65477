import type { Seat } from '../game';
import { teamOf } from './position';
import type { HandResult } from './position';

/**
 * Scores a hand from the pips that each seat is left with. `out` is the seat that has played its last tile, or null if
 * the hand is blocked. The winning side scores the pips of its opponents.
 */
export function scoreHand(pips: readonly number[], out: Seat | null): HandResult {
  const seats = pips.length;
  const sides = seats === 4 ? [pips[0]! + pips[2]!, pips[1]! + pips[3]!] : pips;
  const winner = out ?? winnerOfBlock(pips, sides);
  const points =
    winner === null ? 0 : sides.reduce((sum, each) => sum + each) - sides[teamOf(seats, winner)]!;
  return { winner, points, isBlocked: out === null };
}

/** A blocked hand goes to the side with the fewest pips. Of two partners, the one with fewer leads next. */
function winnerOfBlock(pips: readonly number[], sides: readonly number[]): Seat | null {
  const fewest = Math.min(...sides);
  const side = sides.indexOf(fewest);
  if (side !== sides.lastIndexOf(fewest)) return null;
  return pips.length === 4 && pips[side + 2]! < pips[side]! ? side + 2 : side;
}
