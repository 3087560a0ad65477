import { Throttled } from './errors';

export interface Limit {
  name: string;
  max: number;
  windowMs: number;
}

export interface Count {
  count: number;
  resetsInMs: number;
}

/** Each counter resets a fixed time after its first use. */
export interface Counters {
  add(key: string, amount: number, windowMs: number): Promise<Count>;
}

export class MemoryCounters implements Counters {
  private readonly windows = new Map<string, { count: number; endsAt: number }>();
  private prunedAt = 0;

  constructor(private readonly now: () => number) {}

  add(key: string, amount: number, windowMs: number): Promise<Count> {
    const now = this.now();
    this.prune(now);
    const open = this.windows.get(key);
    const window = open && open.endsAt > now ? open : { count: 0, endsAt: now + windowMs };
    window.count += amount;
    if (window.count > 0) this.windows.set(key, window);
    else this.windows.delete(key);
    return Promise.resolve({ count: Math.max(0, window.count), resetsInMs: window.endsAt - now });
  }

  private prune(now: number): void {
    if (now - this.prunedAt < 60_000) return;
    this.prunedAt = now;
    for (const [key, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(key);
  }
}

/** A charge names a limit and whose use of it is counted, such as a user id or an address. */
export type Charge = readonly [limit: Limit, subject: string];

/** Enforces rate limits. With Redis, all servers share the counts. */
export class Throttle {
  constructor(private readonly counters: Counters) {}

  /** Counts one use against each limit, or throws and counts none. */
  async take(...charges: Charge[]): Promise<void> {
    const waits = await Promise.all(
      charges.map(async (charge) => {
        const { count, resetsInMs } = await this.add(charge, 1);
        return count > charge[0].max ? Math.max(resetsInMs, 1) : 0;
      }),
    );
    if (waits.every((wait) => wait === 0)) return;
    await this.giveBack(...charges);
    throw new Throttled(Math.max(...waits));
  }

  /** Undoes a `take`. A limit on failures takes first, so that parallel attempts count, and gives back on success. */
  async giveBack(...charges: Charge[]): Promise<void> {
    await Promise.all(charges.map((charge) => this.add(charge, -1)));
  }

  add([limit, subject]: Charge, amount: number): Promise<Count> {
    return this.counters.add(`${limit.name}:${subject}`, amount, limit.windowMs);
  }
}
