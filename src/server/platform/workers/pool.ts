import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { TaskTimeout } from '../errors';
import { builtFile } from '../paths';
import { FairQueue } from './fair-queue';
import type { Requester } from './fair-queue';
import { withWatchdog } from './watchdog';
import type { Task } from './worker';

/**
 * Tasks normally stop by themselves far sooner than this. One that does not is given up, and its thread is
 * replaced.
 */
const LONGEST_TASK = 5 * SECOND;
/**
 * After a timeout, the owner's tasks of that kind are refused for this long, or a poll or a job would start it
 * again.
 */
const COOLDOWN = MINUTE;

/**
 * A pool is some threads behind one fair queue. A thread starts only when it is needed, and is replaced if it dies.
 */
export class WorkerPool {
  private readonly queue: FairQueue;
  private readonly coolingDown = new Set<string>();
  private piscina: Piscina<Task> | null = null;
  private isClosed = false;

  constructor(
    private readonly threads: number,
    private readonly longestTask = LONGEST_TASK,
  ) {
    this.queue = new FairQueue(threads);
  }

  /** Counts the owners who have work waiting, per thread. */
  get backlog(): number {
    return this.queue.backlog / this.threads;
  }

  /**
   * `task` is called only when its turn comes, so that it can set its time budget from the backlog at that moment.
   */
  run(task: () => Task, requester: Requester, timeWeight?: number): Promise<unknown> {
    return this.queue.run(() => this.runWatched(task(), requester.owner), requester, timeWeight);
  }

  /** Notes that this owner's work has used up its time, and returns the error to throw. */
  giveUp(owner: string, kind: Task['to']): TaskTimeout {
    const key = `${kind} ${owner}`;
    this.coolingDown.add(key);
    setTimeout(() => this.coolingDown.delete(key), COOLDOWN).unref();
    return new TaskTimeout(kind);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.piscina?.destroy();
  }

  /** If its thread dies, a task gets a second try on a new one, within the same time. */
  private async runWatched(task: Task, owner: string): Promise<unknown> {
    if (this.coolingDown.has(`${task.to} ${owner}`)) throw new TaskTimeout(task.to);
    return withWatchdog(this.longestTask, async (overdue) => {
      for (let isRetry = false; ; isRetry = true) {
        try {
          return await this.runNow(task, overdue);
        } catch (error) {
          if (overdue.aborted) throw this.giveUp(owner, task.to);
          if (isRetry) throw error;
        }
      }
    });
  }

  private runNow(task: Task, signal: AbortSignal): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new DOMException('The server is stopping', 'AbortError'));
    this.piscina ??= this.start();
    return this.piscina.run(task, { signal });
  }

  private start(): Piscina<Task> {
    const piscina = new Piscina<Task>({
      filename: pathToFileURL(builtFile('server', 'worker.js')).href,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 5 * MINUTE,
    });
    // A worker that dies also fails its task, which reports it. Without a listener, this event would end the
    // process.
    return piscina.on('error', () => undefined);
  }
}

/**
 * Calls `forget` when work that a page polls has ended. After a timeout it waits for the cooldown first, so that a
 * poll finds the failure and does not start the work again.
 */
export function forgetWhenOver(work: Promise<unknown>, forget: () => unknown): void {
  work.then(forget, (error: unknown) => {
    if (error instanceof TaskTimeout) setTimeout(forget, COOLDOWN).unref();
    else forget();
  });
}
