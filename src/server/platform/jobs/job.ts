import type { Logger } from 'pino';

/** A job is background work that repeats on a timer. It never overlaps itself, and it can be woken early. */
export class Job {
  private running: Promise<void> | null = null;
  private queued: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly everyMs: number,
    private readonly log: Logger,
    private readonly work: (isStopping: () => boolean) => Promise<void>,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.wake(), this.everyMs);
    this.wake();
  }

  /**
   * Settles after a complete run that began no earlier than this call. Calls made during a run share the next one.
   */
  run(): Promise<void> {
    if (this.stopped) return Promise.resolve();
    if (!this.running) {
      this.running = this.work(() => this.stopped).finally(() => {
        this.running = null;
      });
      return this.running;
    }
    const again = (): Promise<void> => {
      this.queued = null;
      return this.run();
    };
    this.queued ??= this.running.then(again, again);
    return this.queued;
  }

  /** Runs the job without waiting for it. A failure is logged once, however many runs it lasts. */
  wake(): void {
    this.run().then(
      () => {
        if (this.failing) this.log.info(`${this.name} works again`);
        this.failing = false;
      },
      (err: unknown) => {
        if (!this.failing) this.log.error({ err }, `${this.name} failed, and will be retried`);
        this.failing = true;
      },
    );
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await Promise.allSettled([this.running]);
  }
}
