// After an outage the browser keeps connections that are dead, and a request sent down one never fails by itself.
import { SECOND } from '../../protocol/constants';
import { SCHEDULES, retry } from './retry';

/** How long each try may wait for its answer to begin. */
const READ_TIMEOUTS = [6 * SECOND, 20 * SECOND, 40 * SECOND];
const CHANGE_TIMEOUT = 15 * SECOND;
const PROBE_TIMEOUT = 3 * SECOND;
const CONNECTIONS_PER_HOST = 6;

/** The result is null if it ran out of time. Giving a request up closes its connection. */
export async function fetchWithin(
  ms: number,
  url: string | URL,
  init?: RequestInit,
): Promise<Response | null> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), ms);
  try {
    return await fetch(url, { ...init, signal: waiting.signal });
  } catch (error) {
    if (waiting.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Puts a small request on every connection to this URL's host, so that the dead ones are closed. */
export function dropDeadConnections(url: string): Promise<unknown> {
  const health = new URL('/api/health', new URL(url, location.href));
  const probe = (): Promise<unknown> => fetchWithin(PROBE_TIMEOUT, health, { cache: 'no-store' });
  return Promise.allSettled(Array.from({ length: CONNECTIONS_PER_HOST }, probe));
}

/** Requests that time out together share one round of probes. */
let probing: Promise<unknown> | null = null;

/** A read that times out is tried again. A change is sent once, because it may have been made. */
export async function fetchWithRetry(url: string, init: RequestInit = {}): Promise<Response> {
  const isRead = (init.method ?? 'GET') === 'GET';
  const answer = await retry(isRead ? SCHEDULES.read : SCHEDULES.once, async (tryNumber) => {
    const response = await fetchWithin(isRead ? READ_TIMEOUTS[tryNumber]! : CHANGE_TIMEOUT, url, init);
    if (!response) await (probing ??= dropDeadConnections(url).finally(() => (probing = null)));
    return response ?? undefined;
  });
  if (!answer) throw new Error('No answer came');
  return answer;
}
