import type { GameType } from '../../../games';
import type { Estimate, Option, Puzzle } from '../../../games/bot';
import type { Level, Options, Random } from '../../../games/game';
import type { Claim } from './fair-queue';
import type { Question } from './worker';
import type { Workers } from './workers';

const BUDGET = 400;
const SHORTEST_BUDGET = 10;
/** Reviews and puzzles are done in slices, so that a move which arrives meanwhile waits no longer than about this. */
const SLICE = 40;
/** And their time counts double, so that moves in live games get more of it. */
const SLICE_PRICE = 2;
/** An answer that takes more slices than this, the last of them about as long as a move, is given up. */
const MOST_SLICES = 180;

/** What the games' bots can be asked. */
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
    level: Level,
    position: unknown,
    past: readonly unknown[],
    claim: Claim,
  ): Promise<unknown> {
    // With a queue behind it, each bot thinks less rather than making everyone wait.
    const budget = (): number => Math.max(SHORTEST_BUDGET, BUDGET / (1 + this.backlog));
    const question: Question = { to: 'choose', gameType, level, position, past };
    return (await this.ask(question, budget, claim)) ?? this.inSlices(question, claim);
  }

  weigh(gameType: GameType, position: unknown, horizon: number, claim: Claim): Promise<Option[]> {
    return this.inSlices({ to: 'weigh', gameType, position, horizon }, claim);
  }

  /** As `weigh`, for one slice. Undefined if that was not enough. */
  tryToWeigh(
    gameType: GameType,
    position: unknown,
    horizon: number,
    claim: Claim,
  ): Promise<Option[] | undefined> {
    const answer = this.ask({ to: 'weigh', gameType, position, horizon }, () => SLICE, claim, SLICE_PRICE);
    return answer as Promise<Option[] | undefined>;
  }

  estimate(gameType: GameType, position: unknown, claim: Claim, isGlance?: boolean): Promise<Estimate> {
    return this.inSlices({ to: 'estimate', gameType, position, isGlance }, claim);
  }

  deal(gameType: GameType, options: Options, claim: Claim): Promise<unknown> {
    return this.ask({ to: 'deal', gameType, options }, () => BUDGET, claim);
  }

  compose(gameType: GameType, winIn: number, claim: Claim): Promise<Puzzle> {
    return this.inSlices({ to: 'compose', gameType, winIn }, claim);
  }

  private ask(question: Question, budget: () => number, claim: Claim, price?: number): Promise<unknown> {
    const seed = Math.floor(this.random() * 2 ** 32);
    return this.workers.run(() => ({ ...question, seed, budgetMs: budget() }), claim, price);
  }

  /** Slices grow a little each time, so that even work which cannot be resumed gets done. */
  private async inSlices<T>(question: Question, claim: Claim): Promise<T> {
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      const answer = await this.ask(question, () => SLICE + 2 * slice, claim, SLICE_PRICE);
      if (answer !== undefined) return answer as T;
    }
    throw this.workers.engines.giveUp(claim.owner, question.to);
  }
}
