export interface Waiting<Item> {
  item: Item;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Whatever is added in one turn of the event loop, or during the commit before, is committed together. */
export class CommitQueue<Item> {
  private waiting: Waiting<Item>[] = [];
  private flushing: Promise<void> | null = null;

  /** If `commit` throws, everything in its batch is rejected. */
  constructor(private readonly commit: (batch: Waiting<Item>[]) => Promise<void>) {}

  add<T>(item: Item): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drained(): Promise<void> {
    await this.flushing;
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      await new Promise((resolve) => setImmediate(resolve));
      const batch = this.waiting.splice(0);
      await this.commit(batch).catch((error: unknown) => batch.forEach((waiting) => waiting.reject(error)));
    }
    this.flushing = null;
  }
}
