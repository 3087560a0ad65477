import type { Estimate, Evaluation, Verdict } from '../../../games/bot';
import { reversed } from '../../../games/chances';
import type { Game } from '../../../games/game';
import { winnerOf } from '../../../games/places';
import type { JudgedMove } from '../../../protocol/http';

/** A lead of this much is called a win. */
const WINNING = 200;
const WON: Evaluation = { lead: 30_000, winIn: 0 };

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
