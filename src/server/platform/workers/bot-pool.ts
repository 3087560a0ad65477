import type { GameType } from '../../../games';
import type { Judgement, Puzzle } from '../../../games/bot';
import type { Level, Random } from '../../../games/game';
import type { BotTask, Question } from './bot';
import { THREADS, WorkerPool } from './pool';

const BUDGET = 400;
const SHORTEST_BUDGET = 10;
/** Background work is done in slices, so that a move which arrives meanwhile waits no longer than about this. */
const SLICE = 40;

/** The bots' threads. Moves in live games come first, and reviews and puzzles take what is left. */
export class BotPool extends WorkerPool<BotTask> {
  private readonly moves = new Set<Promise<unknown>>();
  private lastSlice: Promise<unknown> = Promise.resolve();

  constructor(private readonly random: Random) {
    super('bot-worker.js');
  }

  choose(
    gameType: GameType,
    level: Level,
    position: unknown,
    past: readonly unknown[] = [],
  ): Promise<unknown> {
    // With a queue behind it, each bot thinks less rather than making everyone wait.
    const budgetMs = Math.max(SHORTEST_BUDGET, BUDGET / (1 + this.backlog));
    const move = this.ask({ to: 'choose', gameType, level, position, past }, budgetMs).finally(() =>
      this.moves.delete(move),
    );
    this.moves.add(move);
    return move;
  }

  judge(gameType: GameType, position: unknown): Promise<Judgement> {
    return this.inBackground({ to: 'judge', gameType, position });
  }

  compose(gameType: GameType, winIn: number): Promise<Puzzle> {
    return this.inBackground({ to: 'compose', gameType, winIn });
  }

  private ask(question: Question, budgetMs: number): Promise<unknown> {
    const task = { ...question, budgetMs, seed: Math.floor(this.random() * 2 ** 32) };
    // If the worker died, the second try gets a new one.
    return this.run(task).catch(() => this.run(task));
  }

  /** Slices grow a little each time, so that even work which cannot be resumed gets done. */
  private async inBackground<T>(question: Question): Promise<T> {
    for (let budgetMs = SLICE; ; budgetMs += 2) {
      const slice = this.lastSlice.then(async () => {
        while (this.moves.size >= THREADS) await Promise.race(this.moves).catch(() => undefined);
        return this.ask(question, budgetMs);
      });
      this.lastSlice = slice.catch(() => undefined);
      const answer = await slice;
      if (answer !== undefined) return answer as T;
    }
  }
}
