import type { Redis } from 'ioredis';
import { DAY, MINUTE } from '../../../protocol/constants';

const KEPT_FOR = DAY;
const OFFER_EVERY = 60 * MINUTE;

/**
 * During a deploy, a page from one build may ask for its files from a server that runs another build. Each server
 * therefore copies its build's files to Redis, where they stay for about a day after it stops.
 */
export class SharedFiles {
  constructor(
    private readonly redis: Redis,
    private readonly namespace: string,
  ) {}

  /** Stores the files now, again every hour, and whenever Redis reconnects, since it may have come back empty. */
  async offer(files: Map<string, Buffer | string>): Promise<void> {
    const storeAll = async (): Promise<void> => {
      // The files are sent one at a time, so that a relayed move does not wait behind them all.
      for (const [url, body] of files)
        await this.redis.set(this.keyOf(url), body, 'PX', KEPT_FOR).catch(() => undefined);
    };
    const timer = setInterval(() => void storeAll(), OFFER_EVERY).unref();
    this.redis.on('ready', () => void storeAll()).on('end', () => clearInterval(timer));
    await storeAll();
  }

  find(url: string): Promise<Buffer | null> {
    return this.redis.getBuffer(this.keyOf(url)).catch(() => null);
  }

  private keyOf(url: string): string {
    return `${this.namespace}file:${url}`;
  }
}
