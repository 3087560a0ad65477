// These functions ask a game's bot about one position, in which the game must not be over.
import { bestOf } from './bot';
import type { Comparison, Estimate, Evaluation, Option } from './bot';
import { evaluationAfter, verdictFrom } from './evaluation';
import type { Game } from './game';
import { sameJson } from './moves';
import { safestMoves } from './tactics';

/** Wins and losses are counted out to this many of the winner's moves, since nobody sees further at the board. */
export const HORIZON = 6;
/** This many slices of the solver's time may be spent on counting long wins and losses. They take about 0.6 s. */
const SPARE_SLICES = 12;
const LONGEST_LINE = 12;

/** An adviser puts questions to one game's bot, in a worker of the server or of a browser. */
export interface Adviser {
  solveMoves(position: unknown, horizon: number): Promise<Option[]>;
  /** Works for one slice of time only, and resolves to undefined if that was not enough. */
  tryToSolveMoves(position: unknown, horizon: number): Promise<Option[] | undefined>;
  estimate(position: unknown, isQuick?: boolean): Promise<Estimate>;
  survey(positions: readonly unknown[], nodes: number): Promise<Estimate[]>;
  compare(position: unknown, move?: unknown, isQuick?: boolean): Promise<Comparison>;
  luck(position: unknown, roll: unknown): Promise<number>;
}

export interface Advice {
  options: (Option & { lead?: number })[];
  isEstimate?: true;
  estimate?: Evaluation;
}

/**
 * Analyses a solved game. Each move's result is exact from the first pass. Later passes look further ahead,
 * while time lasts, to count how many moves each win or loss takes.
 */
async function solveAllMoves(
  adviser: Adviser,
  position: unknown,
  onFound: (partial: Advice) => void,
): Promise<Advice> {
  let options = await adviser.solveMoves(position, HORIZON);
  const isCounted = (): boolean => options.every((each) => each.result === 'draw' || each.in !== null);
  let horizon = HORIZON + 2;
  let slicesLeft = SPARE_SLICES;
  while (slicesLeft > 0 && !isCounted()) {
    onFound({ options });
    const further = await adviser.tryToSolveMoves(position, horizon);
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
  game: Game,
  adviser: Adviser,
  position: unknown,
  onFound: (partial: Advice) => void,
): Promise<Advice> {
  const {
    line: [best],
    ...estimate
  } = await adviser.estimate(position);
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
      game.outcome(next) ? undefined : await adviser.estimate(next, true),
    );
    const lead = Math.min(after.lead, estimate.lead);
    const moves = after.winIn === undefined ? null : Math.abs(after.winIn) + Number(after.lead > 0);
    options.push({ move, result: verdictFrom({ lead }), in: moves, lead });
  }
  return { isEstimate: true, estimate, options: options.sort((a, b) => b.lead - a.lead) };
}

export function analyse(
  game: Game,
  adviser: Adviser,
  position: unknown,
  onFound: (partial: Advice) => void,
): Promise<Advice> {
  return game.review === 'exact'
    ? solveAllMoves(adviser, position, onFound)
    : estimateAllMoves(game, adviser, position, onFound);
}

/**
 * Among equally good moves, this prefers one that blocks and then the most central, since those look natural.
 */
export async function bestMove(game: Game, adviser: Adviser, position: unknown): Promise<unknown> {
  if (game.review === 'equity') return (await adviser.compare(position)).advised;
  if (game.review === 'estimated') return (await adviser.estimate(position)).line[0];
  const best = bestOf(await adviser.solveMoves(position, HORIZON)).map(({ move }) => move);
  const sound = safestMoves(game, position).filter((move) => best.some((each) => sameJson(each, move)));
  const choices = sound.length > 0 ? sound : best;
  return choices[Math.floor(choices.length / 2)];
}

export async function bestLine(game: Game, adviser: Adviser, position: unknown): Promise<unknown[]> {
  if (game.review === 'estimated') {
    const { line, winIn } = await adviser.estimate(position);
    // Unless it ends in mate, the far end of an engine's line is a guess, so it is left off.
    return line.slice(0, winIn ? LONGEST_LINE : LONGEST_LINE / 2 - 1);
  }
  const line = [];
  let reached = position;
  while (line.length < LONGEST_LINE && !game.outcome(reached)) {
    const move = await bestMove(game, adviser, reached);
    line.push(move);
    reached = game.play(reached, move);
  }
  return line;
}
