import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { SECOND } from '../../../protocol/constants';

/** Opens a connection that never queues a command or waits long, because every use of Redis has a fallback. */
export function connectRedis(url: string, log: Logger): Redis {
  const { protocol, hostname } = new URL(url);
  const isName = !isIP(hostname.replace(/^\[|\]$/g, ''));
  const redis = new Redis(url, {
    // Hosted services find the database by the name in the handshake, which Node sends only when told to.
    ...(protocol === 'rediss:' && isName && { tls: { servername: hostname } }),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: SECOND,
    socketTimeout: 1.5 * SECOND,
    connectTimeout: 3 * SECOND,
    disconnectTimeout: 0,
    retryStrategy: () => 500,
  });
  // The socket's timeout runs only while an answer is awaited, so pings are needed to notice that Redis has gone
  // silent.
  const pings = setInterval(() => void redis.ping().catch(() => undefined), SECOND / 2).unref();
  redis.on('end', () => clearInterval(pings));
  let isReported = false;
  redis.on('error', (err) => {
    if (!isReported)
      log.warn({ err }, 'REDIS_URL cannot be reached. Games carry on through the database, more slowly');
    isReported = true;
  });
  redis.on('ready', () => {
    if (isReported) log.info('Redis can be reached again');
    isReported = false;
  });
  return redis;
}

/** Resolves when the first attempt to connect has ended, whether or not it succeeded. */
export const firstAttempt = (redis: Redis): Promise<unknown> =>
  new Promise((resolve) =>
    redis.status === 'ready' ? resolve(null) : redis.once('ready', resolve).once('close', resolve),
  );
