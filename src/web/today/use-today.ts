import { useEffect, useState } from 'react';
import { SECOND } from '../../protocol/constants';
import { useGamesOnOffer } from '../lib/games-on-offer';
import { isOnline } from '../lib/network';
import { useUser } from '../lib/session';
import { useConnection } from '../lib/socket';
import { useStore } from '../lib/store';
import { useDelay } from '../lib/timers';
import { kept, keptFor } from './kept';
import { refreshToday } from './refresh-today';
import { viewOfToday } from './today-view';
import type { TodayView } from './today-view';

/** Shows what the browser has kept at once, and then asks the server. */
export function useToday(): TodayView {
  const userId = useUser()?.id;
  const hasSignal = useStore(isOnline);
  // A phone can have a signal and no data, and a visitor is let in only while the server is out of reach.
  const online = useConnection() !== 'reconnecting' && hasSignal && userId !== undefined;
  const stored = useStore(kept);
  const [midnights, setMidnights] = useState(0);
  useEffect(() => {
    // A challenge may have been done on another device while this page was hidden.
    function refresh(): void {
      if (!document.hidden) void refreshToday();
    }
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [userId, online, midnights]);
  const view = viewOfToday(stored, keptFor(stored), online);
  useDelay(view.nextIn ? view.nextIn + SECOND : null, () => setMidnights(midnights + 1));
  const games = useGamesOnOffer();
  return { ...view, challenges: view.challenges.filter(({ gameType }) => games.includes(gameType)) };
}
