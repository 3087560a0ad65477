import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { builtFile } from '../paths';

/** A task that takes this long, waiting included, is given up. If it was running, its worker is replaced. */
const PATIENCE = 30 * SECOND;

export const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Threads for work that would hold up moves. None starts until needed, and one that dies is replaced. */
export class WorkerPool<Task> {
  private pool: Piscina<Task> | null = null;
  private isClosed = false;

  /** The file is one of the server build's entries. */
  constructor(private readonly file: string) {}

  /** How many tasks are waiting, per thread. */
  get backlog(): number {
    return this.pool ? this.pool.queueSize / THREADS : 0;
  }

  run(task: Task): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new Error('The server is stopping'));
    return (this.pool ??= this.start()).run(task, { signal: AbortSignal.timeout(PATIENCE) });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  private start(): Piscina<Task> {
    const pool = new Piscina<Task>({
      filename: pathToFileURL(builtFile('server', this.file)).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 5 * MINUTE,
    });
    // A worker that dies fails its task, which reports it. Unheard, the event would end the process.
    return pool.on('error', () => undefined);
  }
}
