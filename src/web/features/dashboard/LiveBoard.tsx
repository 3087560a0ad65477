import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { WatchedState } from '../../../protocol/room';
import { useUser } from '../../lib/session';
import { request } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { useWhenConnected } from '../../lib/socket';
import { GameCard } from '../../table/GameCard';

/** Someone else's game, move by move. */
export function LiveBoard({ roomId }: { roomId: string }): ReactNode {
  const me = useUser()?.id ?? '';
  const [state, setState] = useState<WatchedState>();
  const accept = (next: WatchedState): void =>
    setState((known) => (known && known.version > next.version ? known : next));

  useWhenConnected(async () => {
    const answer = await request('watch-room', { roomId });
    if (answer.success) accept(answer.state);
  });
  useServerEvent('game-state', (next) => {
    if (next.myColor === null && next.roomId === roomId) accept(next);
  });
  useEffect(() => {
    return () => {
      void request('unwatch-room', {});
    };
  }, []);

  return state && !Object.values(state.players).includes(me) && <GameCard game={state} pictureSize="w-28" />;
}
