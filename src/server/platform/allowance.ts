import { SECOND } from '../../protocol/constants';

/**
 * An allowance is a token bucket: a budget that refills steadily, up to `burst`. It is kept in this server's
 * memory, so it suits events that are too frequent to count with the shared `Throttle`.
 */
export class Allowance {
  private left: number;
  private countedAt: number;

  constructor(
    private readonly now: () => number,
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
    this.countedAt = now();
  }

  get isFull(): boolean {
    return this.refill() === this.burst;
  }

  /** Returns false, and spends nothing, if too little is left. */
  spend(amount = 1): boolean {
    if (this.refill() < amount) return false;
    this.left -= amount;
    return true;
  }

  private refill(): number {
    const now = this.now();
    const elapsedMs = Math.max(0, now - this.countedAt);
    this.left = Math.min(this.burst, this.left + (elapsedMs * this.perSecond) / SECOND);
    this.countedAt = now;
    return this.left;
  }
}
