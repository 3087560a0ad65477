import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type { GameType } from '../../games';
import type { Level, Random } from '../../games/game';
import { MINUTE, SECOND } from '../../protocol/constants';
import { builtFile } from '../paths';

export interface BotTask {
  gameType: GameType;
  position: unknown;
  level: Level;
  seed: number;
  budgetMs: number;
}

const BUDGET = 400;
const SHORTEST_BUDGET = 10;
/** A worker that takes this long has hung, and is replaced. */
const PATIENCE = 15 * SECOND;

/** Bots think in worker threads, so that they never delay anyone's move. None starts until needed. */
export class BotPool {
  private pool: Piscina<BotTask> | null = null;

  constructor(private readonly random: Random) {}

  think(gameType: GameType, position: unknown, level: Level): Promise<unknown> {
    const pool = (this.pool ??= this.start());
    // With a queue behind it, each bot thinks less rather than making everyone wait.
    const budgetMs = Math.max(SHORTEST_BUDGET, BUDGET / (1 + pool.queueSize / pool.maxThreads));
    const seed = Math.floor(this.random() * 2 ** 32);
    return pool.run({ gameType, position, level, seed, budgetMs }, { signal: AbortSignal.timeout(PATIENCE) });
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  private start(): Piscina<BotTask> {
    const pool = new Piscina<BotTask>({
      filename: pathToFileURL(builtFile('server', 'bot-worker.js')).href,
      minThreads: 0,
      maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
      idleTimeout: 5 * MINUTE,
    });
    // A worker that dies fails its task, which reports it. Unheard, the event would end the process.
    return pool.on('error', () => undefined);
  }
}
