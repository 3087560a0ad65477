import type { Estimate } from '../../../games/bot';
import { WON, evaluationAfter, verdictFrom } from '../../../games/evaluation';
import type { Game } from '../../../games/game';
import type { JudgedMove } from '../../../protocol/http';

/** Judges a move by what it did to its player's chances. */
export function estimateMove(
  game: Game,
  position: unknown,
  move: unknown,
  { line: [advised], ...before }: Estimate,
  next?: Estimate,
): Omit<JudgedMove, 'ply'> {
  const after = evaluationAfter(game, position, move, next);
  return {
    move,
    before: verdictFrom(before),
    after: verdictFrom(after),
    best: [after === WON ? move : advised],
    estimate: { before, after, reply: next?.line[0] },
  };
}
