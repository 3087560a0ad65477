import { SECOND } from '../../protocol/constants';
import { sendWithToken } from './api';
import { endSession } from './session';
import { saved } from './storage';

const RETRY_EVERY = 15 * SECOND;

/** The refresh tokens of logins that have ended here, which the server may not have heard of yet. */
const pending = (): string[] => saved.get('pendingLogouts')?.split(' ') ?? [];

function keepPending(tokens: string[]): void {
  if (tokens.length > 0) saved.set('pendingLogouts', tokens.join(' '));
  else saved.remove('pendingLogouts');
}

function sendPending(): void {
  for (const refreshToken of pending()) {
    // No access token is sent, because by now it may be a newer login's.
    sendWithToken('POST /auth/logout', { body: { refreshToken } }, null).then(
      () => keepPending(pending().filter((token) => token !== refreshToken)),
      () => undefined,
    );
  }
}

/** The login ends here at once, and on the server as soon as it can be reached. */
export function logOut(): void {
  const refreshToken = saved.get('refreshToken');
  if (refreshToken) keepPending([...pending(), refreshToken]);
  else sendWithToken('POST /auth/logout', { body: {} }, saved.get('accessToken')).catch(() => undefined);
  sendPending();
  endSession('logout');
}

export function finishLogouts(): void {
  sendPending();
  window.addEventListener('online', sendPending);
  setInterval(sendPending, RETRY_EVERY);
}
