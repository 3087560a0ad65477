import type { Bot } from '../bot';
import type { Level } from '../game';
import { pick } from '../random';
import { DIE, playerOf, roundsLeft, target } from './rules';
import type { TargetMove, TargetView } from './rules';

/** Each level has this chance of moving at random. */
const CARELESSNESS: Partial<Record<Level, number>> = { easy: 1, medium: 0.5, hard: 0 };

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
    choose(view, { level, random }) {
      const moves = target.legalMoves(view);
      if (moves.length === 1 || random() < CARELESSNESS[level]!) return pick(moves, random);
      const seat = playerOf(view);
      const toGo = view.targets[seat]! - view.totals[seat]!;
      const rolls = roundsLeft(view) - 1;
      return expectedMiss(toGo - view.roll!, rolls) <= expectedMiss(toGo, rolls) ? 'keep' : 'skip';
    },
  };
}
