import { availableParallelism } from 'node:os';
import type { Requester } from './fair-queue';
import { WorkerPool } from './pool';
import type { Task } from './worker';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/**
 * These threads do all the work that would delay moves. Logins and engines have a pool each, so neither waits for
 * the other.
 */
export class Workers {
  readonly engines = new WorkerPool(THREADS);
  readonly logins = new WorkerPool(THREADS);

  /** Runs a task in the engines' pool, which takes everything except passwords. */
  run(task: () => Task, requester: Requester, timeWeight?: number): Promise<unknown> {
    return this.engines.run(task, requester, timeWeight);
  }

  async close(): Promise<void> {
    await Promise.all([this.engines.close(), this.logins.close()]);
  }
}
