/** A requester says whom a task is for, and gives a way to cancel it. */
export interface Requester {
  /** The owner is a user id, a network address, or a label for the site's own work. */
  owner: string;
  signal?: AbortSignal;
}

interface Owner {
  /** This is the time that the owner's tasks have taken, counted on from the queue's `baseline` when they arrived. */
  used: number;
  waiting: Set<() => Promise<void>>;
}

/**
 * Runs a few tasks at a time. The next task always comes from the owner who has used the least time, so however
 * much one owner asks for, another waits for only one of those tasks. An idle owner does not save up time.
 */
export class FairQueue {
  private readonly owners = new Map<string, Owner>();
  /** An owner who had always been waiting would have used this much time by now. New owners start from here. */
  private baseline = 0;
  private running = 0;

  constructor(
    private readonly concurrency: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** Counts the owners who have work waiting. */
  get backlog(): number {
    return [...this.owners.values()].filter(({ waiting }) => waiting.size > 0).length;
  }

  /**
   * Queues a task. Its time is multiplied by `timeWeight`. Aborting removes it from the queue, unless it has begun.
   */
  run<T>(work: () => Promise<T>, { owner: name, signal }: Requester, timeWeight = 1): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const owner = this.owners.get(name) ?? { used: this.baseline, waiting: new Set() };
      const cancel = (): void => {
        owner.waiting.delete(task);
        reject(signal?.reason as Error);
      };
      const task = async (): Promise<void> => {
        signal?.removeEventListener('abort', cancel);
        const startedAt = this.now();
        await work().then(resolve, reject);
        const cost = (this.now() - startedAt) * timeWeight;
        owner.used += cost;
        // Without this, a stream of newcomers would stay ahead of everyone else for ever.
        this.baseline += cost / (this.backlog + this.running);
        // The owner may have been forgotten while this task ran, since nothing of theirs was waiting.
        if (!this.owners.has(name)) this.owners.set(name, owner);
      };
      signal?.addEventListener('abort', cancel, { once: true });
      owner.waiting.add(task);
      this.owners.set(name, owner);
      this.next();
    });
  }

  private next(): void {
    if (this.running === this.concurrency) return;
    let first: Owner | undefined;
    for (const [name, owner] of this.owners) {
      if (owner.waiting.size > 0) {
        if (!first || owner.used < first.used) first = owner;
      } else if (owner.used < this.baseline) {
        this.owners.delete(name);
      }
    }
    const [task] = first?.waiting ?? [];
    if (!first || !task) {
      if (this.running === 0) this.owners.clear();
      return;
    }

    first.waiting.delete(task);
    this.baseline = Math.max(this.baseline, first.used);
    this.running++;
    void task().then(() => {
      // The next task is chosen a turn later, so that work done in slices can queue its next slice first.
      setImmediate(() => {
        this.running--;
        this.next();
      });
    });
    this.next();
  }
}
