import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Notification } from '../../protocol/http';
import type { RoomState } from '../../protocol/room';
import { call } from '../lib/api';
import { hasUnread, myRoom, newer, received, unseenEnding } from '../lib/live';
import { refreshUser } from '../lib/refresh-user';
import { request, stayConnected, useServerEvent, useWhenConnected } from '../lib/socket';
import { Challenges } from './Challenges';
import { EndingBanner } from './EndingBanner';
import { RoomBanner } from './RoomBanner';
import { isBoardPage } from './routes';
import type { Route } from './routes';
import { StaffBanner } from './StaffBanner';
import { useCurrentReply } from './use-current-reply';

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

const isFromStaff = ({ type }: Notification): boolean =>
  ['warned', 'nameReset', 'tournamentClosed'].includes(type);

/** A signed-in user's connection, and what it brings on any page. Visitors never download it. */
export default function Live({ userId, route }: { userId: string; route: Route }): ReactNode {
  const [hasStaffNotice, setHasStaffNotice] = useState(false);
  function noteUnread(unread: Notification[]): void {
    hasUnread.set(unread.length > 0);
    setHasStaffNotice(unread.some(isFromStaff));
  }

  useEffect(() => {
    const disconnect = stayConnected(userId);
    return () => {
      disconnect();
      myRoom.set(null);
      unseenEnding.set(null);
      hasUnread.set(false);
    };
  }, [userId]);

  const noteNews = useCurrentReply(
    () => call('GET /notifications'),
    (list) => noteUnread(list.filter(({ isRead }) => !isRead)),
  );
  useWhenConnected(async () => {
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
  useServerEvent('notification', (news) => {
    noteNews();
    hasUnread.set(true);
    if (isFromStaff(news)) setHasStaffNotice(true);
  });
  useServerEvent('notifications-read', () => {
    noteNews();
    noteUnread([]);
  });

  // Away from the board you are away from the game, and your opponent is shown the countdown.
  useEffect(() => {
    if (route.name !== 'online' && myRoom.get()) void request('unfollow-room', {});
  }, [route]);

  return (
    <>
      {hasStaffNotice && !isBoardPage(route) && route.name !== 'notifications' && <StaffBanner />}
      <Challenges />
      <RoomBanner />
      <EndingBanner isAtBoard={route.name === 'online'} />
    </>
  );
}
