import type { GameType } from '../../games';
import type { Level, Random } from '../../games/game';
import type { BotTask } from '../workers/bot';
import { WorkerPool } from '../workers/pool';

const BUDGET = 400;
const SHORTEST_BUDGET = 10;

export class BotPool extends WorkerPool<BotTask> {
  constructor(private readonly random: Random) {
    super('bot-worker.js');
  }

  think(gameType: GameType, position: unknown, level: Level): Promise<unknown> {
    // With a queue behind it, each bot thinks less rather than making everyone wait.
    const budgetMs = Math.max(SHORTEST_BUDGET, BUDGET / (1 + this.backlog));
    const task = { gameType, position, level, budgetMs, seed: Math.floor(this.random() * 2 ** 32) };
    // If the worker died, the second try gets a new one.
    return this.run(task).catch(() => this.run(task));
  }
}
