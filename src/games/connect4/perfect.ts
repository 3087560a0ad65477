import type { SearchBudget } from '../bot';
import { pick } from '../random';
import { safestMoves } from '../tactics';
import type { Oracle } from './oracle';
import { connect4 } from './rules';
import type { Connect4Board } from './rules';
import { BEST_SCORE } from './solver';
import type { Sign } from './solver';

/** A move stops looking for a quicker win or a slower loss after this many nodes in all, about 40 ms. */
const REFINING_NODES = 600_000;
const FIRST_TRY_NODES = 10_000;
/**
 * However little time there is, the search for an exact move gets this many nodes, about a quarter of a
 * second.
 */
const MIN_PROOF_NODES = 3_000_000;

/**
 * Returns the best score that can be proved within the budget of nodes. Whether it is a win, a draw or a loss
 * is always exact.
 */
function provenScore(oracle: Oracle, board: Connect4Board, sign: Sign, outOfTime: () => boolean): number {
  const limit = oracle.solver.nodes + REFINING_NODES;
  const reaches = (target: number): boolean | undefined =>
    outOfTime()
      ? undefined
      : oracle.solver.within(limit - oracle.solver.nodes, () => oracle.scoresAtLeast(board, target));

  for (let target = BEST_SCORE; sign > 0 && target > 1; target--) {
    const isReached = reaches(target);
    if (isReached === undefined) break;
    if (isReached) return target;
  }
  if (sign >= 0) return sign;
  let survives = -BEST_SCORE;
  while (survives < -1 && reaches(survives + 1)) survives++;
  return survives;
}

/** Returns undefined if time ran out before any move was proved, since the perfect level never guesses. */
export function perfectMove(
  oracle: Oracle,
  board: Connect4Board,
  { random, outOfTime }: SearchBudget,
): number | undefined {
  const moves = safestMoves(connect4, board);
  if (moves.length === 1) return moves[0]!;
  const limit = oracle.solver.nodes + MIN_PROOF_NODES;
  const mustStop = (): boolean => oracle.solver.nodes > limit && outOfTime();
  const sign = oracle.inTime(mustStop, () => oracle.sign(board));
  if (sign === undefined) return undefined;
  const target = provenScore(oracle, board, sign, outOfTime);
  // Every move gets the same rising allowance, so one that is hard to settle cannot hold up one that is easy.
  for (let nodes = FIRST_TRY_NODES; ; nodes *= 2) {
    const proven = moves.filter((col) =>
      oracle.solver.within(nodes, () => oracle.moveReaches(board, col, target)),
    );
    if (proven.length > 0) return pick(proven, random);
    if (mustStop()) return undefined;
  }
}
