import type { Estimate, Standing, Verdict } from '../../games/bot';
import { chancesOf, reversed } from '../../games/chances';
import type { Game } from '../../games/game';
import { sameJson } from '../../games/moves';
import type { Grade, ReviewedMove } from '../../protocol/http';

/** The least that a move gives away to earn each grade, in chances from -1 to 1. */
const GRADES: [Grade, number][] = [
  ['blunder', 0.3],
  ['mistake', 0.2],
  ['inaccuracy', 0.1],
];
/** A lead of this much is called a win. */
const WINNING = 200;
const WON: Standing = { lead: 30_000, winIn: 0 };

const verdictFrom = ({ lead }: Standing): Verdict =>
  lead >= WINNING ? 'win' : lead <= -WINNING ? 'loss' : 'draw';

function gradeOf(before: Standing, after: Standing): Grade {
  const given = chancesOf(before) - chancesOf(after);
  const grade = GRADES.find(([, least]) => given >= least)?.[0];
  // However far ahead the player stays, a short win that goes unseen is worth showing.
  const missesWin =
    before.lead > 0 && (before.winIn ?? Infinity) <= 2 && (after.winIn ?? Infinity) >= before.winIn!;
  return grade ?? (missesWin ? 'inaccuracy' : 'good');
}

/** What a move did to its player's chances. `next` is the estimate of the position after it, unless it ended the game. */
export function estimateMove(
  game: Game,
  position: unknown,
  move: unknown,
  { best: advised, ...before }: Estimate,
  next?: Estimate,
): Omit<ReviewedMove, 'ply'> {
  const isWon = game.outcome(game.play(position, move))?.winner === game.turn(position);
  const after = next ? reversed(next) : isWon ? WON : { lead: 0 };
  const best = isWon ? move : advised;
  return {
    move,
    before: verdictFrom(before),
    after: verdictFrom(after),
    best: [best],
    grade: sameJson(move, best) ? 'best' : gradeOf(before, after),
    estimate: { before, after },
  };
}
