import type { Judgement, Verdict } from '../../games/bot';
import type { Game } from '../../games/game';
import type { ReviewedMove } from '../../protocol/http';

const OPPOSITE: Record<Verdict, Verdict> = { win: 'loss', draw: 'draw', loss: 'win' };

/** What a move did to the result of best play. `next` is the judgement of the position after it, unless it ended the game. */
export function judgeMove(
  game: Game,
  position: unknown,
  move: unknown,
  { verdict, best }: Judgement,
  next?: Judgement,
): Omit<ReviewedMove, 'ply'> {
  const [mover, reached] = [game.turn(position), game.play(position, move)];
  if (next)
    return {
      move,
      before: verdict,
      after: game.turn(reached) === mover ? next.verdict : OPPOSITE[next.verdict],
      best,
    };
  const { winner } = game.outcome(reached)!;
  return { move, before: verdict, after: winner === null ? 'draw' : winner === mover ? 'win' : 'loss', best };
}
