import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { builtFile } from '../paths';
import { FairQueue } from './fair-queue';
import type { Claim } from './fair-queue';
import type { Task } from './worker';

/** A task that runs for this long is given up, and its thread replaced. */
const PATIENCE = 30 * SECOND;

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Threads for all work that would hold up moves. None starts until needed, and one that dies is replaced. */
export class Workers {
  private readonly queue = new FairQueue(THREADS);
  private pool: Piscina<Task> | null = null;
  private isClosed = false;

  /** How many players have work waiting, per thread. */
  get backlog(): number {
    return this.queue.backlog / THREADS;
  }

  /** The task is made when its turn comes. If its thread dies, it gets a second try on a new one. */
  run(task: () => Task, claim: Claim, price?: number): Promise<unknown> {
    return this.queue.run(() => this.runNow(task()).catch(() => this.runNow(task())), claim, price);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  private runNow(task: Task): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new DOMException('The server is stopping', 'AbortError'));
    return (this.pool ??= this.start()).run(task, { signal: AbortSignal.timeout(PATIENCE) });
  }

  private start(): Piscina<Task> {
    const pool = new Piscina<Task>({
      filename: pathToFileURL(builtFile('server', 'worker.js')).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 5 * MINUTE,
    });
    // A worker that dies fails its task, which reports it. Unheard, the event would end the process.
    return pool.on('error', () => undefined);
  }
}
