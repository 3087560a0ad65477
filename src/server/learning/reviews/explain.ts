import { games } from '../../../games';
import type { JudgedMove, ReviewedMove } from '../../../protocol/http';
import { explained } from '../../../review/lesson';
import type { Match } from '../../matches';
import { mapInSlices, positionsInSlices } from '../../platform/slices';

/** A review that is under way is polled, and most of its faults are the same each time. */
const explanations = new WeakMap<JudgedMove, ReviewedMove>();

/** Grades and explains moves of a match. A long game has hundreds of faults, so this is done in slices. */
export async function explainAll(
  match: Match,
  judged: readonly JudgedMove[],
  known?: readonly unknown[],
): Promise<{ positions: readonly unknown[]; moves: ReviewedMove[] }> {
  const game = games[match.gameType];
  const positions = known ?? (await positionsInSlices(game, match));
  const moves = await mapInSlices(judged, (move) => {
    if (!explanations.has(move)) explanations.set(move, explained(game, positions[move.ply], move));
    return explanations.get(move)!;
  });
  return { positions, moves };
}
