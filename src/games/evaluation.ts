import type { Evaluation, Verdict } from './bot';
import { reversed } from './chances';
import type { Game } from './game';
import { winnerOf } from './places';

/** A lead of this much is called a win. */
const WINNING = 200;
export const WON: Evaluation = { lead: 30_000, winIn: 0 };

export function verdictFrom({ lead }: Evaluation): Verdict {
  if (lead >= WINNING) return 'win';
  return lead <= -WINNING ? 'loss' : 'draw';
}

/**
 * Evaluates a move for the player who made it. `next` is the estimate of the position after it, and is absent
 * if the move ended the game.
 */
export function evaluationAfter(game: Game, position: unknown, move: unknown, next?: Evaluation): Evaluation {
  if (next) return reversed(next);
  return winnerOf(game.outcome(game.play(position, move))) === game.turn(position) ? WON : { lead: 0 };
}
