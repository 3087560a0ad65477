// After an outage the browser keeps connections that are dead, and a request sent down one never fails by itself.
import { SECOND } from '../../protocol/constants';

/** How long each try may wait for its answer to begin. A change is sent once, as it may have been made. */
const PATIENCE = { read: [6, 20, 40].map((seconds) => seconds * SECOND), change: [15 * SECOND] };
const PROBE_PATIENCE = 3 * SECOND;
const CONNECTIONS_PER_HOST = 6;

/** Null if it ran out of time. Giving a request up closes its connection. */
async function fetchWithin(ms: number, url: string | URL, init?: RequestInit): Promise<Response | null> {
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

let probing: Promise<unknown> | null = null;

/** Puts a small request on every connection to this URL's host, so that the dead ones are closed. */
export function dropDeadConnections(url: string): Promise<unknown> {
  const health = new URL('/api/health', new URL(url, location.href));
  const probe = (): Promise<unknown> => fetchWithin(PROBE_PATIENCE, health, { cache: 'no-store' });
  return (probing ??= Promise.allSettled(Array.from({ length: CONNECTIONS_PER_HOST }, probe)).finally(
    () => (probing = null),
  ));
}

export async function patientFetch(url: string, init: RequestInit = {}): Promise<Response> {
  for (const ms of PATIENCE[(init.method ?? 'GET') === 'GET' ? 'read' : 'change']) {
    const response = await fetchWithin(ms, url, init);
    if (response) return response;
    await dropDeadConnections(url);
  }
  throw new Error('No answer came');
}
