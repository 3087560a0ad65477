import type { Estimate, Standing, Verdict } from '../../../games/bot';
import { reversed } from '../../../games/chances';
import type { Game } from '../../../games/game';
import { winnerOf } from '../../../games/places';
import type { JudgedMove } from '../../../protocol/http';

/** A lead of this much is called a win. */
const WINNING = 200;
const WON: Standing = { lead: 30_000, winIn: 0 };

export const verdictFrom = ({ lead }: Standing): Verdict =>
  lead >= WINNING ? 'win' : lead <= -WINNING ? 'loss' : 'draw';

/** For whoever made the move. `next` is the estimate of the position after it, unless it ended the game. */
export function standingAfter(game: Game, position: unknown, move: unknown, next?: Standing): Standing {
  if (next) return reversed(next);
  return winnerOf(game.outcome(game.play(position, move))) === game.turn(position) ? WON : { lead: 0 };
}

/** What a move did to its player's chances. */
export function estimateMove(
  game: Game,
  position: unknown,
  move: unknown,
  { line: [advised], ...before }: Estimate,
  next?: Estimate,
): Omit<JudgedMove, 'ply'> {
  const after = standingAfter(game, position, move, next);
  return {
    move,
    before: verdictFrom(before),
    after: verdictFrom(after),
    best: [after === WON ? move : advised],
    estimate: { before, after, reply: next?.line[0] },
  };
}
