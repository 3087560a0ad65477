import type { Redis } from 'ioredis';
import { hashToken } from '../ids';
import type { Count, Counters } from '../throttle';

const ADD = `
  local count = redis.call('incrby', KEYS[1], ARGV[1])
  if count <= 0 then redis.call('del', KEYS[1]) return {0, 0} end
  if redis.call('pttl', KEYS[1]) < 0 then redis.call('pexpire', KEYS[1], ARGV[2]) end
  return {count, redis.call('pttl', KEYS[1])}`;

/**
 * Keeps the throttle's counters in Redis for all servers to share. While Redis is down, each server counts for
 * itself.
 */
export class SharedCounters implements Counters {
  constructor(
    private readonly redis: Redis,
    private readonly namespace: string,
    private readonly fallback: Counters,
  ) {}

  async add(key: string, amount: number, windowMs: number): Promise<Count> {
    try {
      // The key is hashed, because it may contain an e-mail or network address.
      const reply = await this.redis.eval(
        ADD,
        1,
        `${this.namespace}count:${hashToken(key)}`,
        amount,
        windowMs,
      );
      const [count, resetsInMs] = reply as [number, number];
      return { count, resetsInMs };
    } catch {
      return this.fallback.add(key, amount, windowMs);
    }
  }
}
