import type { Redis } from 'ioredis';
import { DAY, MINUTE } from '../../../protocol/constants';

const KEPT_FOR = DAY;
const OFFER_EVERY = 60 * MINUTE;

/**
 * During a deploy, a page from one build asks for its files from a server that runs another.
 * So each server leaves its build's files in Redis, where they outlast it by about a day.
 */
export class SharedFiles {
  constructor(
    private readonly redis: Redis,
    private readonly namespace: string,
  ) {}

  /** Offers them for as long as the server runs, and again whenever Redis comes back empty. */
  async offer(files: Map<string, Buffer | string>): Promise<void> {
    const storeAll = async (): Promise<void> => {
      // One at a time, so that no move is relayed behind them all.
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
