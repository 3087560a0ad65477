import { availableParallelism } from 'node:os';
import type { Claim } from './fair-queue';
import { Pool } from './pool';
import type { Task } from './worker';

const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Threads for all work that would hold up moves. Logins and engines have their own, so neither waits for the other. */
export class Workers {
  readonly engines = new Pool(THREADS);
  readonly logins = new Pool(THREADS);

  /** Anything but a password takes its turn with the engines. */
  run(task: () => Task, claim: Claim, price?: number): Promise<unknown> {
    return this.engines.run(task, claim, price);
  }

  async close(): Promise<void> {
    await Promise.all([this.engines.close(), this.logins.close()]);
  }
}
