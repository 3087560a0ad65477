import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Notification } from '../../protocol/http';
import type { RoomState } from '../../protocol/room';
import { call } from '../lib/api';
import { reportCarriedOn } from '../lib/carried-on';
import { hasUnread } from '../lib/live';
import { liveMatch, liveRoom, matchPath, noteMatch, unseenEnding } from '../lib/my-matches';
import { refreshUser } from '../lib/refresh-user';
import { useLocation } from '../lib/router';
import { currentUser } from '../lib/session';
import { request } from '../lib/requests';
import { useServerEvent } from '../lib/server-events';
import { stayConnected, useConnection, useWhenConnected } from '../lib/socket';
import { useStore } from '../lib/store';
import { forgetAllSeen } from '../match/last-seen';
import { hearMoves } from '../match/moves-heard';
import { useOfflineFiles } from '../offline/use-offline-files';
import { Challenges } from './Challenges';
import { EndingBanner } from './EndingBanner';
import { RoomBanner } from './RoomBanner';
import { isBoardPage } from './routes';
import type { Route } from './routes';
import { StaffBanner } from './StaffBanner';
import { useCurrentReply } from './use-current-reply';
import { useEngineLock } from './use-engine-lock';
import { useGamesOverDays } from './use-games-over-days';

/** Reads the user's live match again, since it may have begun or ended while the connection was down. Resolves to whether it could. */
async function readLiveMatch(): Promise<boolean> {
  const answer = await request('find-my-room', {});
  if (!answer.success) return false;
  const roomId = liveMatch()?.roomId;
  const { state } =
    answer.state || !roomId ? answer : await request('get-room-state', { roomId, peek: true });
  if (state) noteMatch(state);
  return true;
}

/** The header shows the player's points. */
function notePoints({ award }: Pick<RoomState, 'award'>): void {
  if (award?.points) void refreshUser();
}

const isFromStaff = ({ type }: Notification): boolean =>
  ['warned', 'nameReset', 'tournamentClosed'].includes(type);

/** A signed-in user's connection, and what it brings on any page. A visitor's home page never downloads it. */
export default function Live({ userId, route }: { userId: string; route: Route }): ReactNode {
  const [hasStaffNotice, setHasStaffNotice] = useState(false);
  function noteUnread(unread: Notification[]): void {
    hasUnread.set(unread.length > 0);
    setHasStaffNotice(unread.some(isFromStaff));
  }

  useEffect(hearMoves, []);
  useEffect(() => {
    const disconnect = stayConnected(userId);
    return () => {
      disconnect();
      liveRoom.set(undefined);
      unseenEnding.set(undefined);
      hasUnread.set(false);
      if (!currentUser.get()) forgetAllSeen();
    };
  }, [userId]);

  const noteNews = useCurrentReply(
    () => call('GET /notifications'),
    (list) => noteUnread(list.filter(({ isRead }) => !isRead)),
  );
  const [hasRead, setHasRead] = useState(false);
  if (useConnection() !== 'connected' && hasRead) setHasRead(false);
  useWhenConnected(async () => {
    void refreshUser();
    void reportCarriedOn(userId);
    setHasRead(await readLiveMatch());
  });
  useEngineLock(userId, hasRead);
  useGamesOverDays(userId);
  useOfflineFiles(route.name === 'online' ? undefined : route.gameType);
  useServerEvent('game-state', (state) => {
    if (state.myColor !== null) noteMatch(state);
  });
  useServerEvent('seat-lost', ({ roomId }) => {
    if (liveMatch()?.roomId === roomId) liveRoom.set(undefined);
  });
  useServerEvent('game-state', notePoints);
  useServerEvent('computer-state', notePoints);
  useServerEvent('account-changed', () => void refreshUser());
  useServerEvent('notification', (news) => {
    noteNews();
    hasUnread.set(true);
    // A game over days may end, and give points, with none of its states being sent here.
    if (news.type === 'endedWhileAway') void refreshUser();
    if (isFromStaff(news)) setHasStaffNotice(true);
  });
  useServerEvent('notifications-read', () => {
    noteNews();
    noteUnread([]);
  });

  // Away from the board you are away from the game, and your opponent is shown the countdown.
  const { pathname } = useLocation();
  useEffect(() => {
    const live = liveMatch();
    const isAtItsBoard = live && (pathname === matchPath(live.roomId) || route.name === 'online');
    if (live && !isAtItsBoard) void request('unfollow-room', { roomId: live.roomId });
  }, [route, pathname]);

  const room = useStore(liveRoom);
  const ending = useStore(unseenEnding);

  return (
    <>
      {hasStaffNotice && !isBoardPage(route) && route.name !== 'notifications' && <StaffBanner />}
      <Challenges />
      {room && <RoomBanner key={room.state.roomId} room={room} />}
      {ending && (
        <EndingBanner key={ending.roomId} ending={ending} isSeen={pathname === matchPath(ending.roomId)} />
      )}
    </>
  );
}

export { Avatar } from '../ui/Avatar';
export { AccountItems } from './AccountItems';
export { SignedOut } from './SignedOut';
