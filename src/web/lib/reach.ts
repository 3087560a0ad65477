// A phone can have a signal and no data, so only an answer shows that the server can be reached.
import { SECOND } from '../../protocol/constants';
import { apiUrl } from './api';
import { fetchWithin } from './http';
import { currentUser } from './session';
import { connection } from './socket';

const PROBE_TIMEOUT = 3 * SECOND;
/** A server that answers over HTTP gets this long to open its socket, since a slow network is still a network. */
const SOCKET_TIMEOUT = 8 * SECOND;
/** After a probe has timed out, pages do not wait for another until this much later. */
const SILENCE_REMEMBERED = 30 * SECOND;

let silentUntil = 0;

async function probe(): Promise<boolean> {
  const response = await fetchWithin(PROBE_TIMEOUT, apiUrl('/health')).catch(() => undefined);
  silentUntil = response === null ? performance.now() + SILENCE_REMEMBERED : 0;
  return response?.ok ?? false;
}

const isConnected = (): boolean => connection.get() === 'connected';

/** Resolves to whether the server answers over HTTP. */
export async function serverAnswers(): Promise<boolean> {
  if (isConnected()) return true;
  if (!navigator.onLine) return false;
  const answer = probe();
  return performance.now() > silentUntil && ((await answer) || isConnected());
}

function socketOpens(): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (): void => {
      unsubscribe();
      clearTimeout(timer);
      resolve(isConnected());
    };
    const timer = setTimeout(finish, SOCKET_TIMEOUT);
    const unsubscribe = connection.subscribe(() => {
      if (!['connecting', 'reconnecting'].includes(connection.get())) finish();
    });
  });
}

/** Resolves to whether a game can be played on the server. It waits for a connection that is on its way. */
export async function canPlayOnServer(): Promise<boolean> {
  if (isConnected() || !currentUser.get()) return isConnected();
  const opens = socketOpens();
  return Promise.race([opens, serverAnswers().then((answers) => answers && opens)]);
}
