// What the engines say of one position, which must not be over.
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { bestOf } from '../../../games/bot';
import { sameJson } from '../../../games/moves';
import { soundMoves } from '../../../games/tactics';
import type { Analysis } from '../../../protocol/http';
import type { Bots } from '../../platform/workers/bots';
import type { Requester } from '../../platform/workers/fair-queue';
import { standingAfter, verdictFrom } from '../reviews/estimated';
import { HORIZON } from '../reviews/exact';

/** Slices of the solver's time that may go on counting long wins and losses: about 0.6 s. */
const SPARE_SLICES = 12;
const LONGEST_LINE = 12;

export interface Question {
  gameType: GameType;
  position: unknown;
  requester: Requester;
}

/** Every result is exact at once. How long each takes is then counted further and further, while the time lasts. */
async function solve(
  bots: Bots,
  { gameType, position, requester }: Question,
  onFound: (sofar: Analysis) => void,
): Promise<Analysis> {
  let options = await bots.weigh(gameType, position, HORIZON, requester);
  const isCounted = (): boolean => options.every((each) => each.result === 'draw' || each.in !== null);
  for (let horizon = HORIZON + 2, spare = SPARE_SLICES; spare > 0 && !isCounted();) {
    onFound({ options });
    const further = await bots.tryToWeigh(gameType, position, horizon, requester);
    if (further) [options, horizon] = [further, horizon + 2];
    else spare--;
  }
  return { options };
}

/** The engine's choice has its full attention, and every other move a glance. None is shown as better than its choice. */
async function survey(
  bots: Bots,
  { gameType, position, requester }: Question,
  onFound: (sofar: Analysis) => void,
): Promise<Analysis> {
  const game = games[gameType];
  const {
    line: [best],
    ...estimate
  } = await bots.estimate(gameType, position, requester);
  const options = [
    {
      move: best,
      result: verdictFrom(estimate),
      in: estimate.winIn ? Math.abs(estimate.winIn) : null,
      lead: estimate.lead,
    },
  ];
  onFound({ isEstimate: true, estimate, options: [...options] });
  for (const move of game.legalMoves(position).filter((each) => !sameJson(each, best))) {
    const next = game.play(position, move);
    const after = standingAfter(
      game,
      position,
      move,
      game.outcome(next) ? undefined : await bots.estimate(gameType, next, requester, true),
    );
    const lead = Math.min(after.lead, estimate.lead);
    const moves = after.winIn === undefined ? null : Math.abs(after.winIn) + Number(after.lead > 0);
    options.push({ move, result: verdictFrom({ lead }), in: moves, lead });
  }
  return { isEstimate: true, estimate, options: options.sort((a, b) => b.lead - a.lead) };
}

export const analyse: typeof solve = (bots, question, onFound) =>
  (games[question.gameType].review === 'exact' ? solve : survey)(bots, question, onFound);

/** Among moves that are as good, one that blocks, and then the most central, since that is what looks like play. */
export async function bestMove(bots: Bots, { gameType, position, requester }: Question): Promise<unknown> {
  const game = games[gameType];
  if (game.review === 'estimated') return (await bots.estimate(gameType, position, requester)).line[0];
  const best = bestOf(await bots.weigh(gameType, position, HORIZON, requester)).map(({ move }) => move);
  const sound = soundMoves(game, position).filter((move) => best.some((each) => sameJson(each, move)));
  const choices = sound.length > 0 ? sound : best;
  return choices[choices.length >> 1];
}

export async function bestLine(bots: Bots, { gameType, position, requester }: Question): Promise<unknown[]> {
  const game = games[gameType];
  if (game.review === 'estimated') {
    const { line, winIn } = await bots.estimate(gameType, position, requester);
    // Short of a mate, the far end of an engine's line is a guess.
    return line.slice(0, winIn ? LONGEST_LINE : LONGEST_LINE / 2 - 1);
  }
  const line = [];
  for (
    let reached = position;
    line.length < LONGEST_LINE && !game.outcome(reached);
    reached = game.play(reached, line.at(-1))
  )
    line.push(await bestMove(bots, { gameType, position: reached, requester }));
  return line;
}
