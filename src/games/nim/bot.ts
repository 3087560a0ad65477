import type { Bot } from '../bot';
import { Exhaustive } from '../exhaustive';
import type { Level } from '../game';
import { pick } from '../random';
import { carelessMove, safestMoves } from '../tactics';
import { countStones, nim } from './rules';
import type { NimMove, NimPosition } from './rules';

/** Each level plays perfectly once this few stones are left. */
const PERFECT_FROM_STONES: Partial<Record<Level, number>> = { medium: 6, hard: 10 };

export default function nimBot(): Bot<NimPosition, NimMove> {
  const solution = new Exhaustive(nim, ({ heaps }) => heaps.filter(Boolean).sort().join());
  return {
    choose(position, { level, random }) {
      if (level === 'easy') return carelessMove(nim, position, random);
      const isExact = countStones(position.heaps) <= (PERFECT_FROM_STONES[level] ?? Infinity);
      return pick(isExact ? solution.perfectMoves(position) : safestMoves(nim, position), random);
    },
    solveMoves: (position) => solution.solveMoves(position),
  };
}
