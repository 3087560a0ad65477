/** Whose work something is, and how to call it off. */
export interface Requester {
  /** A user id, an address, or a word for the site's own work. */
  owner: string;
  signal?: AbortSignal;
}

interface Owner {
  /** The time this owner's work has taken, on the queue's own scale. */
  used: number;
  waiting: Set<() => Promise<void>>;
}

/**
 * Runs a few tasks at a time. The next is always from the owner who has used the least time, so however much one
 * asks for, another waits for one task of it. Time is not saved up while asking for nothing.
 */
export class FairQueue {
  private readonly owners = new Map<string, Owner>();
  /** What an owner who had always been waiting would have used by now. Newcomers start from here. */
  private baseline = 0;
  private running = 0;

  constructor(
    private readonly concurrency: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** How many owners have work waiting. */
  get backlog(): number {
    return [...this.owners.values()].filter(({ waiting }) => waiting.size > 0).length;
  }

  /** Each millisecond that it takes counts as `price`. Aborting takes it out of the queue, unless it has begun. */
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
        this.owners.set(name, this.owners.get(name) ?? owner);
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
      if (owner.waiting.size > 0) first = first && first.used <= owner.used ? first : owner;
      else if (owner.used < this.baseline) this.owners.delete(name);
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
      // A turn later, so that work done in slices can ask for its next before the choice is made.
      setImmediate(() => (this.running--, this.next()));
    });
    this.next();
  }
}
