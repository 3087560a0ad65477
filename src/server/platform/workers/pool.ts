import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { TaskTimeout } from '../errors';
import { builtFile } from '../paths';
import { FairQueue } from './fair-queue';
import type { Requester } from './fair-queue';
import { withWatchdog } from './watchdog';
import type { Task } from './worker';

/** Tasks stop by themselves far sooner. One that does not is given up, and its thread replaced. */
const LONGEST_TASK = 5 * SECOND;
/** Pages poll and jobs repeat, so after an overrun its owner's work of that kind is refused for this long. */
const COOLDOWN = MINUTE;

/** Some threads behind one fair queue. None starts until needed, and one that dies is replaced. */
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

  /** How many players have work waiting, per thread. */
  get backlog(): number {
    return this.queue.backlog / this.threads;
  }

  /** The task is made when its turn comes. */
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
    return (this.piscina ??= this.start()).run(task, { signal });
  }

  private start(): Piscina<Task> {
    const piscina = new Piscina<Task>({
      filename: pathToFileURL(builtFile('server', 'worker.js')).href,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 5 * MINUTE,
    });
    // A worker that dies fails its task, which reports it. Unheard, the event would end the process.
    return piscina.on('error', () => undefined);
  }
}

/** For work that is polled. An overrun is forgotten only after the rest, so that a poll finds it and does not start it again. */
export function forgetWhenOver(work: Promise<unknown>, forget: () => unknown): void {
  work.then(forget, (error: unknown) =>
    error instanceof TaskTimeout ? setTimeout(forget, COOLDOWN).unref() : forget(),
  );
}
