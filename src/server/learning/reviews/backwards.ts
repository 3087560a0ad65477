import { HORIZON } from '../../../games/advice';
import type { Adviser } from '../../../games/advice';
import type { Estimate } from '../../../games/bot';
import type { Game } from '../../../games/game';
import type { JudgedMove } from '../../../protocol/http';
import { estimateMove } from './estimated';
import { judgeMove } from './exact';

/**
 * Reviews a game without chance. It works backwards, because what is learnt from late positions speeds up the early
 * ones. `onDone` is called once for each ply.
 */
export async function reviewBackwards(
  game: Game,
  adviser: Adviser,
  { positions, moves }: { positions: readonly unknown[]; moves: readonly unknown[] },
  onDone: () => void,
): Promise<JudgedMove[]> {
  const estimates = new Map<number, Estimate>();
  async function estimateAt(ply: number): Promise<Estimate | undefined> {
    if (!estimates.has(ply) && !game.outcome(positions[ply]))
      estimates.set(ply, await adviser.estimate(positions[ply]));
    return estimates.get(ply);
  }

  async function judge(ply: number): Promise<Omit<JudgedMove, 'ply'>> {
    if (game.review === 'exact')
      return judgeMove(moves[ply], await adviser.solveMoves(positions[ply], HORIZON));
    const next = await estimateAt(ply + 1);
    return estimateMove(game, positions[ply], moves[ply], (await estimateAt(ply))!, next);
  }

  const review: JudgedMove[] = [];
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    review.unshift({ ply, ...(await judge(ply)) });
    onDone();
  }
  return review;
}
