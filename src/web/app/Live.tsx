import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../protocol/room';
import { call } from '../lib/api';
import { hasUnread, myRoom, newer, received, unseenEnding } from '../lib/live';
import { refreshUser } from '../lib/refresh-user';
import { request, stayConnected, useServerEvent, useWhenConnected } from '../lib/socket';
import { ChallengeBanner } from './ChallengeBanner';
import { EndingBanner } from './EndingBanner';
import { RoomBanner } from './RoomBanner';
import type { Route } from './routes';

function trackRoom(state: RoomState): void {
  const known = myRoom.get();
  if (state.status !== 'finished') {
    unseenEnding.set(null);
    myRoom.set(newer(known, received(state)));
  } else if (known?.state.roomId === state.roomId) {
    if (known.state.status === 'playing') unseenEnding.set(state);
    myRoom.set(null);
  }
}

/** The header shows the player's points. */
const notePoints = ({ award }: Pick<RoomState, 'award'>): void => void (award?.points && refreshUser());

function checkUnread(): void {
  call('GET /notifications').then(
    (list) => hasUnread.set(list.some(({ isRead }) => !isRead)),
    () => undefined,
  );
}

/** A signed-in user's connection, and what it brings on any page. Visitors never download it. */
export default function Live({ userId, route }: { userId: string; route: Route }): ReactNode {
  useEffect(() => {
    const disconnect = stayConnected(userId);
    return () => {
      disconnect();
      myRoom.set(null);
      unseenEnding.set(null);
      hasUnread.set(false);
    };
  }, [userId]);

  useWhenConnected(async () => {
    checkUnread();
    void refreshUser();
    const answer = await request('find-my-room', {});
    if (!answer.success) return;
    // A room that is no longer yours ended while the connection was down.
    const roomId = myRoom.get()?.state.roomId;
    const { state } =
      answer.state || !roomId ? answer : await request('get-room-state', { roomId, peek: true });
    if (state) trackRoom(state);
  });
  useServerEvent('game-state', (state) => void (state.myColor !== null && trackRoom(state)));
  useServerEvent('game-state', notePoints);
  useServerEvent('computer-state', notePoints);
  useServerEvent('account-changed', () => void refreshUser());
  useServerEvent('notification', () => hasUnread.set(true));
  useServerEvent('notifications-read', () => hasUnread.set(false));

  // Away from the board you are away from the game, and your opponent is shown the countdown.
  useEffect(() => {
    if (route.name !== 'online' && myRoom.get()) void request('unfollow-room', {});
  }, [route]);

  return (
    <>
      <ChallengeBanner />
      <RoomBanner />
      <EndingBanner isAtBoard={route.name === 'online'} />
    </>
  );
}
