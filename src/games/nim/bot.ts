import type { Bot } from '../bot';
import { Exhaustive } from '../exhaustive';
import type { Opponent } from '../game';
import { pick } from '../random';
import { safestMoves } from '../tactics';
import { countStones, nim } from './rules';
import type { NimMove, NimPosition } from './rules';

/** No deal has this many stones. */
const MOST_STONES = 100;
/**
 * An opponent can count the game out once few enough stones are left. How few is drawn for each move, from
 * this range.
 */
const COUNTS_OUT: Partial<Record<Opponent, readonly [least: number, most: number]>> = {
  chick: [1, 3],
  cat: [2, 5],
  fennec: [4, 6],
  turtle: [5, 8],
  camel: [7, 10],
  oryx: [8, 13],
  falcon: [10, 17],
  owl: [MOST_STONES, MOST_STONES],
};
/** A player who cannot see the end plays for time, and takes no more than this. */
const CAUTIOUS_TAKE = 2;

export default function nimBot(): Bot<NimPosition, NimMove> {
  const solution = new Exhaustive(nim, ({ heaps }) => heaps.filter(Boolean).sort().join());
  return {
    choose(position, { opponent, random }) {
      const [least, most] = COUNTS_OUT[opponent]!;
      const horizon = least + Math.floor(random() * (most - least + 1));
      if (countStones(position.heaps) <= horizon) return pick(solution.perfectMoves(position), random);
      const moves = nim.ladder[opponent] === 'easy' ? nim.legalMoves(position) : safestMoves(nim, position);
      const cautious = moves.filter(({ take }) => take <= CAUTIOUS_TAKE);
      return pick(cautious.length > 0 ? cautious : moves, random);
    },
    solveMoves: (position) => solution.solveMoves(position),
  };
}
