import { useEffect, useEffectEvent, useState } from 'react';
import { findRoomCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import type { TournamentView } from '../../../protocol/http';
import { call } from '../../lib/api';
import { useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { request } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { useConnection } from '../../lib/socket';
import { useDelay } from '../../lib/timers';

const POLLING = 3 * SECOND;

/**
 * `at` is when the view arrived, on the `performance.now()` clock. The tournament's countdown runs from then.
 */
export type Seen = TournamentView & { at: number };

export interface Followed {
  tournament: Seen | null;
  /** This is the error of the last request, if it failed. */
  error: unknown;
  accept: (view: TournamentView) => void;
  reload: () => Promise<void>;
}

/**
 * Follows the tournament in the page's address. The socket keeps it current, and without a socket it is
 * polled.
 */
export function useTournament(view: 'brief' | 'projector'): Followed {
  const id = findRoomCode(useParams().code ?? '');
  const userId = useUser()?.id;
  const isConnected = useConnection() === 'connected';
  const [latest, setTournament] = useState<Seen | null>(null);
  // Running a tournament again leads from its address straight to the next one's.
  const tournament = latest?.id === id ? latest : null;
  const [error, setError] = useState<unknown>(null);
  const [isWatching, setWatching] = useState(false);
  const [readings, setReadings] = useState(0);

  function accept(next: TournamentView): void {
    if (next.id !== id) return;
    setError(null);
    const at = performance.now();
    // Only the projector's own view has boards.
    setTournament((known) =>
      known?.id === id && known.version > next.version ? known : { boards: known?.boards, ...next, at },
    );
  }

  async function reload(): Promise<void> {
    await call('GET /tournaments/:id', { params: { id }, query: { view } }).then(accept, setError);
    setReadings((count) => count + 1);
  }

  const watch = useEffectEvent(async () => {
    const answer = await request('watch-tournament', { id, withBoards: view === 'projector' });
    setWatching(answer.success);
    if (answer.success) accept(answer.tournament);
    else void reload();
  });
  useEffect(() => {
    if (!isConnected) return;
    void Promise.resolve().then(watch);
    return () => void request('unwatch-tournament', {});
  }, [isConnected, userId, id]);
  useServerEvent('tournament', accept);

  const isSettled =
    (isConnected && isWatching) || tournament?.status === 'finished' || (!tournament && error !== null);
  useDelay(isSettled ? null : readings === 0 && !isConnected ? 0 : POLLING, () => void reload(), readings);

  return { tournament, error, accept, reload };
}
