// These functions ask the engines about one position, in which the game must not be over.
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { bestOf } from '../../../games/bot';
import { sameJson } from '../../../games/moves';
import { safestMoves } from '../../../games/tactics';
import type { Analysis } from '../../../protocol/http';
import type { Bots } from '../../platform/workers/bots';
import type { Requester } from '../../platform/workers/fair-queue';
import { evaluationAfter, verdictFrom } from '../reviews/estimated';
import { HORIZON } from '../reviews/exact';

/**
 * How many slices of the solver's time may be spent on counting long wins and losses. They take about 0.6 s.
 */
const SPARE_SLICES = 12;
const LONGEST_LINE = 12;

export interface Question {
  gameType: GameType;
  position: unknown;
  requester: Requester;
}

/**
 * Analyses a solved game. Each move's result is exact from the first pass. Later passes look further ahead,
 * while time lasts, to count how many moves each win or loss takes.
 */
async function solveAllMoves(
  bots: Bots,
  { gameType, position, requester }: Question,
  onFound: (partial: Analysis) => void,
): Promise<Analysis> {
  let options = await bots.solveMoves(gameType, position, HORIZON, requester);
  const isCounted = (): boolean => options.every((each) => each.result === 'draw' || each.in !== null);
  let horizon = HORIZON + 2;
  let slicesLeft = SPARE_SLICES;
  while (slicesLeft > 0 && !isCounted()) {
    onFound({ options });
    const further = await bots.tryToWeigh(gameType, position, horizon, requester);
    if (further) {
      options = further;
      horizon += 2;
    } else {
      slicesLeft--;
    }
  }
  return { options };
}

/**
 * Analyses a game that is not solved. The engine's choice gets a full search and every other move a short
 * one, so no move is shown as better than that choice.
 */
async function estimateAllMoves(
  bots: Bots,
  { gameType, position, requester }: Question,
  onFound: (partial: Analysis) => void,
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
    const after = evaluationAfter(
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

export function analyse(
  bots: Bots,
  question: Question,
  onFound: (partial: Analysis) => void,
): Promise<Analysis> {
  const isExact = games[question.gameType].review === 'exact';
  return isExact ? solveAllMoves(bots, question, onFound) : estimateAllMoves(bots, question, onFound);
}

/**
 * Among equally good moves, this prefers one that blocks and then the most central, since those look natural.
 */
export async function bestMove(bots: Bots, { gameType, position, requester }: Question): Promise<unknown> {
  const game = games[gameType];
  if (game.review === 'estimated') return (await bots.estimate(gameType, position, requester)).line[0];
  const best = bestOf(await bots.solveMoves(gameType, position, HORIZON, requester)).map(({ move }) => move);
  const sound = safestMoves(game, position).filter((move) => best.some((each) => sameJson(each, move)));
  const choices = sound.length > 0 ? sound : best;
  return choices[Math.floor(choices.length / 2)];
}

export async function bestLine(bots: Bots, { gameType, position, requester }: Question): Promise<unknown[]> {
  const game = games[gameType];
  if (game.review === 'estimated') {
    const { line, winIn } = await bots.estimate(gameType, position, requester);
    // Unless it ends in mate, the far end of an engine's line is a guess, so it is left off.
    return line.slice(0, winIn ? LONGEST_LINE : LONGEST_LINE / 2 - 1);
  }
  const line = [];
  let reached = position;
  while (line.length < LONGEST_LINE && !game.outcome(reached)) {
    const move = await bestMove(bots, { gameType, position: reached, requester });
    line.push(move);
    reached = game.play(reached, move);
  }
  return line;
}
