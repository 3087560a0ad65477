import { call } from '../lib/api';
import { currentUser } from '../lib/session';
import { dated, keepForPlayer } from './kept';

let latestRequest: object | undefined;

/** Brings the kept streak and challenges up to date. With no answer they stand as they are. */
export async function refreshToday(): Promise<void> {
  const userId = currentUser.get()?.id;
  if (!userId || !navigator.onLine) return;
  const request = (latestRequest = {});
  const today = await call('GET /today').catch(() => null);
  if (today && request === latestRequest && userId === currentUser.get()?.id)
    keepForPlayer(userId, () => ({ today: dated(today) }));
}
