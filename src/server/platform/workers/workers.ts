import { availableParallelism } from 'node:os';
import type { Requester } from './fair-queue';
import { WorkerPool } from './pool';
import type { Task } from './worker';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Threads for all work that would hold up moves. Logins and engines have their own, so neither waits for the other. */
export class Workers {
  readonly engines = new WorkerPool(THREADS);
  readonly logins = new WorkerPool(THREADS);

  /** Anything but a password takes its turn with the engines. */
  run(task: () => Task, requester: Requester, timeWeight?: number): Promise<unknown> {
    return this.engines.run(task, requester, timeWeight);
  }

  async close(): Promise<void> {
    await Promise.all([this.engines.close(), this.logins.close()]);
  }
}
