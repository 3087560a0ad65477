import { useEffect, useState } from 'react';
import { sameJson } from '../../games/moves';
import type { LiveLobby } from '../../protocol/socket';
import { usualSearch } from '../lib/choices';
import { useLiveMatch } from '../lib/my-matches';
import { useUser } from '../lib/session';
import { request } from '../lib/requests';
import { useServerEvent } from '../lib/server-events';
import { useConnection, useWhenConnected } from '../lib/socket';

export type Seek = LiveLobby['seeks'][number];

/** The lobby as this player can use it: the others who are here, and the seeks that they could take. Null until known. */
export function useLobby(): { others: number; seeks: Seek[]; featured: string | null } | null {
  const [lobby, setLobby] = useState<LiveLobby | null>(null);
  const isGuest = useUser()?.isGuest ?? false;
  const own = useLiveMatch();
  const isConnected = useConnection() === 'connected';

  useWhenConnected(async () => {
    const answer = await request('watch-lobby', {});
    if (answer.success) setLobby(answer.lobby);
  });
  useServerEvent('lobby', setLobby);
  useEffect(() => {
    return () => {
      void request('unwatch-lobby', {});
    };
  }, []);
  if (!lobby || !isConnected) return null;

  // Anyone who wants the same as you, and has not been paired with you, cannot be.
  const isOwn = ({ gameType, options, clock }: Seek): boolean =>
    own?.status === 'waiting' &&
    own.kind === 'random' &&
    own.gameType === gameType &&
    sameJson([own.options, own.clock], [options, clock]);
  const seeks = lobby.seeks
    .filter(({ gameType, rated }) => rated || isGuest || usualSearch(gameType).allowGuests)
    .map((seek) => ({
      ...seek,
      rated: seek.rated && !isGuest,
      waiting: isGuest ? seek.openToGuests : seek.waiting,
    }))
    .filter((seek) => seek.waiting > 0 && !isOwn(seek) && own?.status !== 'playing');
  return { others: Math.max(0, lobby.online - 1), seeks, featured: lobby.featured };
}
