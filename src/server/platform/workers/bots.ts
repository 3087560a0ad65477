import type { GameType } from '../../../games';
import type { Comparison, Estimate, Option, Puzzle } from '../../../games/bot';
import type { Opponent, Options, Random } from '../../../games/game';
import type { BotQuestion } from '../../../games/questions';
import type { Requester } from './fair-queue';
import type { Workers } from './workers';

/** A bot may think about a move for this many milliseconds. */
const BUDGET = 400;
const SHORTEST_BUDGET = 10;
/** Reviews and puzzles are done in slices, so that a move which arrives meanwhile waits no longer than about this. */
const SLICE = 40;
/** The time of a slice counts double in the queue, so that moves in live games get the larger share. */
const SLICE_TIME_WEIGHT = 2;
/** An answer is given up after this many slices. By then one slice is about as long as a whole move. */
const MOST_SLICES = 180;

/** Puts questions to the games' bots, which run in worker threads. */
export class Bots {
  constructor(
    private readonly workers: Workers,
    private readonly random: Random,
  ) {}

  get backlog(): number {
    return this.workers.engines.backlog;
  }

  async choose(
    gameType: GameType,
    opponent: Opponent,
    position: unknown,
    past: readonly unknown[],
    requester: Requester,
  ): Promise<unknown> {
    // When others are waiting, each bot thinks for less time rather than making everyone wait.
    const budget = (): number => Math.max(SHORTEST_BUDGET, BUDGET / (1 + this.backlog));
    const question: BotQuestion = { to: 'choose', gameType, opponent, position, past };
    return (await this.ask(question, budget, requester)) ?? this.inSlices(question, requester);
  }

  solveMoves(
    gameType: GameType,
    position: unknown,
    horizon: number,
    requester: Requester,
  ): Promise<Option[]> {
    return this.inSlices({ to: 'solveMoves', gameType, position, horizon }, requester);
  }

  /** Works like `solveMoves`, but for one slice only. It resolves to undefined if that was not enough. */
  tryToWeigh(
    gameType: GameType,
    position: unknown,
    horizon: number,
    requester: Requester,
  ): Promise<Option[] | undefined> {
    const answer = this.ask(
      { to: 'solveMoves', gameType, position, horizon },
      () => SLICE,
      requester,
      SLICE_TIME_WEIGHT,
    );
    return answer as Promise<Option[] | undefined>;
  }

  estimate(
    gameType: GameType,
    position: unknown,
    requester: Requester,
    isQuick?: boolean,
  ): Promise<Estimate> {
    return this.inSlices({ to: 'estimate', gameType, position, isQuick }, requester);
  }

  survey(
    gameType: GameType,
    positions: readonly unknown[],
    nodes: number,
    requester: Requester,
  ): Promise<Estimate[]> {
    return this.inSlices({ to: 'survey', gameType, positions, nodes }, requester);
  }

  compare(
    gameType: GameType,
    position: unknown,
    move: unknown,
    requester: Requester,
    isQuick?: boolean,
  ): Promise<Comparison> {
    return this.inSlices({ to: 'compare', gameType, position, move, isQuick }, requester);
  }

  luck(gameType: GameType, position: unknown, roll: unknown, requester: Requester): Promise<number> {
    return this.inSlices({ to: 'luck', gameType, position, roll }, requester);
  }

  deal(gameType: GameType, options: Options, requester: Requester): Promise<unknown> {
    return this.ask({ to: 'deal', gameType, options }, () => BUDGET, requester);
  }

  makePuzzle(gameType: GameType, winIn: number, requester: Requester): Promise<Puzzle> {
    return this.inSlices({ to: 'makePuzzle', gameType, winIn }, requester);
  }

  private ask(
    question: BotQuestion,
    budget: () => number,
    requester: Requester,
    timeWeight?: number,
  ): Promise<unknown> {
    const seed = Math.floor(this.random() * 2 ** 32);
    return this.workers.run(() => ({ ...question, seed, budgetMs: budget() }), requester, timeWeight);
  }

  /** Slices grow a little each time, so that even work which cannot be resumed gets done. */
  private async inSlices<T>(question: BotQuestion, requester: Requester): Promise<T> {
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      const answer = await this.ask(question, () => SLICE + 2 * slice, requester, SLICE_TIME_WEIGHT);
      if (answer !== undefined) return answer as T;
    }
    throw this.workers.engines.giveUp(requester.owner, question.to);
  }
}
