import { useEffect, useRef } from 'react';
import { call } from '../lib/api';
import { matchPath, openedBoards } from '../lib/my-matches';
import { keepOpenGames, keptOpenGames, showOpenGames } from '../lib/open-games';
import { useLocation } from '../lib/router';
import { currentUser } from '../lib/session';
import { request } from '../lib/requests';
import { useServerEvent } from '../lib/server-events';
import { useWhenConnected } from '../lib/socket';
import { saved } from '../lib/storage';
import { useStore } from '../lib/store';
import { isTabVisible } from '../lib/visibility';

/** Keeps the list of games over days current. */
function useOpenGames(userId: string): void {
  useEffect(() => {
    showOpenGames(keptOpenGames());
    return () => {
      showOpenGames();
      if (!currentUser.get()) saved.remove('openGames');
    };
  }, [userId]);

  // One request at a time keeps the replies in order, and a run of changes costs only one more.
  const reading = useRef({ isBusy: false, isStale: false });
  async function read(): Promise<void> {
    const status = reading.current;
    status.isStale = true;
    if (status.isBusy) return;
    status.isBusy = true;
    while (status.isStale) {
      status.isStale = false;
      const askerId = currentUser.get()?.id;
      const list = await call('GET /games/open').catch(() => undefined);
      if (list && askerId === currentUser.get()?.id) keepOpenGames(list);
    }
    status.isBusy = false;
  }
  useWhenConnected(read);
  useServerEvent('open-games-changed', () => void read());
}

/** The server sends no push about a board that is open, so each is closed as soon as it is out of sight. */
function useClosingOfBoards(): void {
  const { pathname } = useLocation();
  const isVisible = useStore(isTabVisible);
  const opened = useStore(openedBoards);
  useEffect(() => {
    const unseen = opened.filter((id) => !isVisible || pathname !== matchPath(id));
    for (const roomId of unseen) void request('unfollow-room', { roomId });
    if (unseen.length > 0) openedBoards.set(openedBoards.get().filter((id) => !unseen.includes(id)));
  }, [opened, pathname, isVisible]);
}

export function useGamesOverDays(userId: string): void {
  useOpenGames(userId);
  useClosingOfBoards();
}
