import type { RawConnection } from './raw-connection';

const SAMPLES = 5;

/**
 * Measures how long a message takes to reach a client and come back, from the handshake and from the pings that
 * Engine.IO sends anyway. The client's own word is never taken for it.
 */
export class RoundTrip {
  private readonly samples: number[] = [];
  private askedAt: number | null = null;

  constructor(
    raw: RawConnection,
    private readonly now: () => number,
  ) {
    // A client answers the opening of its connection with its first packet.
    this.asked();
    const answered = (): void => this.answered();
    raw.once('packet', answered).on('heartbeat', answered);
  }

  /** This is the median of the latest samples in milliseconds, so that one stall does not count. */
  get ms(): number {
    return this.samples.toSorted((a, b) => a - b)[(this.samples.length - 1) >> 1] ?? 0;
  }

  /** Call this when a ping is sent. */
  asked(): void {
    this.askedAt = this.now();
  }

  private answered(): void {
    if (this.askedAt === null) return;
    if (this.samples.push(this.now() - this.askedAt) > SAMPLES) this.samples.shift();
    this.askedAt = null;
  }
}
