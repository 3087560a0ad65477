import { setImmediate as nextTurn } from 'node:timers/promises';

/** A write that has been asked for, with the functions that answer its caller. */
export interface PendingWrite<Item> {
  item: Item;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * Collects writes so that many share one commit: all that are added in one turn of the event loop, or while the
 * previous commit is under way. Only one commit runs at a time. `Kinds` names each kind of write and gives its type,
 * and the writes of one kind stay in the order in which they were added.
 */
export class CommitQueue<Kinds> {
  private readonly waiting: { [Kind in keyof Kinds]?: PendingWrite<Kinds[Kind]>[] } = {};
  private waitingCount = 0;
  private taken: PendingWrite<unknown>[][] = [];
  private flushing: Promise<void> | null = null;

  /**
   * `commit` calls `take` for the writes that it will make, and answers each of them. It is called again a turn later
   * if any are left. If it throws, every write that it took and has not answered is rejected.
   */
  constructor(private readonly commit: () => Promise<void>) {}

  add<Kind extends keyof Kinds, Result>(kind: Kind, item: Kinds[Kind]): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      this.listOf(kind).push({ item, resolve, reject });
      this.waitingCount++;
      this.flushing ??= this.flush();
    });
  }

  /** Removes the oldest writes of this kind from the queue, for the commit that is under way. */
  take<Kind extends keyof Kinds>(kind: Kind, limit = Infinity): PendingWrite<Kinds[Kind]>[] {
    const writes = this.listOf(kind).splice(0, limit);
    this.waitingCount -= writes.length;
    this.taken.push(writes);
    return writes;
  }

  /** Resolves once every write has been answered. */
  async drained(): Promise<void> {
    await this.flushing;
  }

  private listOf<Kind extends keyof Kinds>(kind: Kind): PendingWrite<Kinds[Kind]>[] {
    this.waiting[kind] ??= [];
    return this.waiting[kind];
  }

  private async flush(): Promise<void> {
    while (this.waitingCount > 0) {
      await nextTurn();
      try {
        await this.commit();
      } catch (error) {
        for (const write of this.taken.flat()) write.reject(error);
      }
      this.taken = [];
    }
    this.flushing = null;
  }
}
