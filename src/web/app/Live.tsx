import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Notification } from '../../protocol/http';
import type { RoomState } from '../../protocol/room';
import { call } from '../lib/api';
import { reportCarriedOn } from '../lib/carried-on';
import { hasUnread } from '../lib/live';
import { liveMatch, matchPath, noteMatch, openMatches, unseenEndings } from '../lib/my-matches';
import { refreshUser } from '../lib/refresh-user';
import { currentUser } from '../lib/session';
import { request, stayConnected, useConnection, useServerEvent, useWhenConnected } from '../lib/socket';
import { useStore } from '../lib/store';
import { forgetAllSeen } from '../match/last-seen';
import { useOfflineFiles } from '../offline/use-offline-files';
import { Challenges } from './Challenges';
import { EndingBanner } from './EndingBanner';
import { RoomBanner } from './RoomBanner';
import { isBoardPage } from './routes';
import type { Route } from './routes';
import { StaffBanner } from './StaffBanner';
import { useCurrentReply } from './use-current-reply';
import { useEngineLock } from './use-engine-lock';

/** Reads the user's matches again, since some may have begun or ended while the connection was down. Resolves to whether it could. */
async function readMatches(): Promise<boolean> {
  const answer = await request('find-my-room', {});
  if (!answer.success) return false;
  if (answer.state) noteMatch(answer.state);
  const otherIds = openMatches
    .get()
    .map(({ state }) => state.roomId)
    .filter((id) => id !== answer.state?.roomId);
  for (const roomId of otherIds) {
    const { state } = await request('get-room-state', { roomId, peek: true });
    if (state) noteMatch(state);
  }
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

  useEffect(() => {
    const disconnect = stayConnected(userId);
    return () => {
      disconnect();
      openMatches.set([]);
      unseenEndings.set([]);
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
    setHasRead(await readMatches());
  });
  useEngineLock(userId, hasRead);
  useOfflineFiles(route.name === 'online' ? undefined : route.gameType);
  useServerEvent('game-state', (state) => {
    if (state.myColor !== null) noteMatch(state);
  });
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
  const { pathname } = useLocation();
  useEffect(() => {
    const live = liveMatch();
    const isAtItsBoard = live && (pathname === matchPath(live.roomId) || route.name === 'online');
    if (live && !isAtItsBoard) void request('unfollow-room', {});
  }, [route, pathname]);

  const matches = useStore(openMatches);
  const endings = useStore(unseenEndings);

  return (
    <>
      {hasStaffNotice && !isBoardPage(route) && route.name !== 'notifications' && <StaffBanner />}
      <Challenges />
      {matches.map((match) => (
        <RoomBanner key={match.state.roomId} room={match} />
      ))}
      {endings.map((ending) => (
        <EndingBanner key={ending.roomId} ending={ending} isSeen={pathname === matchPath(ending.roomId)} />
      ))}
    </>
  );
}

export { Avatar } from '../ui/Avatar';
export { AccountItems } from './AccountItems';
export { SignedOut } from './SignedOut';
