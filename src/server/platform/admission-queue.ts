/**
 * Admits only a few callers in each turn of the event loop, and makes the rest wait in order. Without it, a rush of
 * HTTP calls or handshakes would fill a whole turn and delay every move.
 */
export class AdmissionQueue {
  private admittedThisTurn = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly perTurn: number) {}

  waitForTurn(): Promise<void> {
    if (this.admittedThisTurn === this.perTurn) return new Promise((resolve) => this.waiting.push(resolve));
    if (this.admittedThisTurn === 0) setImmediate(() => this.nextTurn());
    this.admittedThisTurn++;
    return Promise.resolve();
  }

  private nextTurn(): void {
    const next = this.waiting.splice(0, this.perTurn);
    this.admittedThisTurn = next.length;
    if (next.length > 0) setImmediate(() => this.nextTurn());
    for (const resolve of next) resolve();
  }
}
