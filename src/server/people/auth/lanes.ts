/** Runs the tasks of each lane one after another, and different lanes side by side. */
export class Lanes {
  private readonly lastOf = new Map<string, Promise<unknown>>();

  async run<T>(lane: string, task: () => Promise<T>): Promise<T> {
    const mine = (this.lastOf.get(lane) ?? Promise.resolve()).then(task, task);
    this.lastOf.set(lane, mine);
    try {
      return await mine;
    } finally {
      if (this.lastOf.get(lane) === mine) this.lastOf.delete(lane);
    }
  }
}
