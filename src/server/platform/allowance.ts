import { SECOND } from '../../protocol/constants';

/** A budget that refills steadily, up to `burst`. It is kept in memory, for what is too frequent for a throttle. */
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

  /** False, and nothing is spent, if too little is left. */
  spend(amount = 1): boolean {
    if (this.refill() < amount) return false;
    this.left -= amount;
    return true;
  }

  private refill(): number {
    const now = this.now();
    this.left = Math.min(
      this.burst,
      this.left + (Math.max(0, now - this.countedAt) * this.perSecond) / SECOND,
    );
    this.countedAt = now;
    return this.left;
  }
}
