// This is the user's list of games over days. It is kept in the browser, so that Home has it at once.
import type { CallReply } from '../../protocol/http';
import { turnsWaiting } from './live';
import { currentUser } from './session';
import { saved } from './storage';
import { Store } from './store';

export type OpenGames = CallReply<'GET /games/open'>;

const NONE: OpenGames = { games: [], searches: [] };

export const openGames = new Store(NONE);

export function keptOpenGames(): OpenGames {
  const kept = saved.getJson('openGames') as (OpenGames & { userId: string }) | null;
  return kept && kept.userId === currentUser.get()?.id ? kept : NONE;
}

/** Shows a list, and its count of turns in the tab's title and on the app's icon. With no list, both are cleared. */
export function showOpenGames(list = NONE): void {
  const count = list.games.filter(({ isMyTurn }) => isMyTurn).length;
  openGames.set(list);
  turnsWaiting.set(count);
  navigator.setAppBadge?.(count).catch(() => undefined);
}

export function keepOpenGames(list: OpenGames): void {
  saved.set('openGames', JSON.stringify({ ...list, userId: currentUser.get()?.id }));
  showOpenGames(list);
}
