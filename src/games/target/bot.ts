import type { Bot } from '../bot';
import type { Opponent } from '../game';
import { DIE, playerOf, roundsLeft, target } from './rules';
import type { TargetMove, TargetView } from './rules';

/** Each opponent has this chance of keeping a roll without thinking. */
const GREED: Partial<Record<Opponent, number>> = { chick: 0.9, fennec: 0.45, owl: 0 };

/**
 * Returns how far a player can expect to miss the target, with `toGo` still needed and `rolls` rolls to come.
 */
function expectedMiss(toGo: number, rolls: number): number {
  if (rolls === 0) return Math.abs(toGo);
  const ifSkipped = expectedMiss(toGo, rolls - 1);
  const misses = DIE.map((roll) => Math.min(ifSkipped, expectedMiss(toGo - roll, rolls - 1)));
  return misses.reduce((sum, miss) => sum + miss) / DIE.length;
}

export default function targetBot(): Bot<TargetView, TargetMove> {
  return {
    choose(view, { opponent, random }) {
      const moves = target.legalMoves(view);
      if (moves.length === 1) return moves[0];
      if (random() < GREED[opponent]!) return 'keep';
      const seat = playerOf(view);
      const toGo = view.targets[seat]! - view.totals[seat]!;
      const rolls = roundsLeft(view) - 1;
      return expectedMiss(toGo - view.roll!, rolls) <= expectedMiss(toGo, rolls) ? 'keep' : 'skip';
    },
  };
}
