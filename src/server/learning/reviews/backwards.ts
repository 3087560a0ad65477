import { HORIZON } from '../../../games/advice';
import type { Adviser } from '../../../games/advice';
import type { JudgedMove } from '../../../protocol/http';
import { judgeMove } from './exact';

/**
 * Reviews a solved game. It works backwards, because what is learnt from late positions speeds up the early
 * ones. `onDone` is called once for each ply.
 */
export async function reviewBackwards(
  adviser: Adviser,
  { positions, moves }: { positions: readonly unknown[]; moves: readonly unknown[] },
  onDone: () => void,
): Promise<JudgedMove[]> {
  const review: JudgedMove[] = [];
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    review.unshift({ ply, ...judgeMove(moves[ply], await adviser.solveMoves(positions[ply], HORIZON)) });
    onDone();
  }
  return review;
}
