import type { Logger } from 'pino';
import type { Database } from '../../storage/database';
import type { Settings } from '../settings';
import { MemoryCounters } from '../throttle';
import type { Counters } from '../throttle';
import { SharedCounters } from './counters';
import { namespaceOf } from './namespace';
import { Relay } from './relay';
import { SharedFiles } from './shared-files';

export interface Cluster {
  /** The relay and the shared files are null when this is the only server. */
  relay: Relay | null;
  files: SharedFiles | null;
  counters: Counters;
  close(): void;
}

/**
 * Connects to Redis, if it is set. A server starts even while Redis is down, because the database has all the data.
 */
export async function joinCluster(
  { redisUrl }: Settings,
  db: Database,
  log: Logger,
  now: () => number,
): Promise<Cluster> {
  const counters = new MemoryCounters(now);
  if (!redisUrl) return { relay: null, files: null, counters, close: () => undefined };
  const { connectRedis, firstAttempt } = await import('./redis');
  const namespace = await namespaceOf(db, Number(new URL(redisUrl).pathname.slice(1)));
  const connections = [connectRedis(redisUrl, log), connectRedis(redisUrl, log)] as const;
  const relay = new Relay(...connections, namespace);
  await Promise.all(connections.map(firstAttempt));
  return {
    relay,
    files: new SharedFiles(connections[0], namespace),
    counters: new SharedCounters(connections[0], namespace, counters),
    close: () => connections.forEach((redis) => redis.disconnect()),
  };
}
