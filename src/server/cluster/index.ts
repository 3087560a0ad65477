import type { Logger } from 'pino';
import type { Settings } from '../settings';
import { MemoryCounters } from '../throttle';
import type { Counters } from '../throttle';
import { SharedCounters } from './counters';
import { connectRedis, firstAttempt } from './redis';
import { Relay } from './relay';

export interface Cluster {
  /** Null when this is the only server. */
  relay: Relay | null;
  counters: Counters;
  close(): void;
}

/** A server starts even while Redis is away, since it holds nothing that the database does not. */
export async function joinCluster({ redisUrl }: Settings, log: Logger, now: () => number): Promise<Cluster> {
  const counters = new MemoryCounters(now);
  if (!redisUrl) return { relay: null, counters, close: () => undefined };
  const connections = [connectRedis(redisUrl, log), connectRedis(redisUrl, log)] as const;
  const relay = new Relay(...connections);
  await Promise.all(connections.map(firstAttempt));
  return {
    relay,
    counters: new SharedCounters(connections[0], counters),
    close: () => connections.forEach((redis) => redis.disconnect()),
  };
}
