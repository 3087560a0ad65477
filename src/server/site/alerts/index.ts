// This feature queues a push for whatever happens to a player's games while they may be away.
import { moverIn, nextSeat, seatOf } from '../../matches';
import type { MatchListener, Matches } from '../../matches';
import { canBePushed } from '../../people';
import type { PushOutbox } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';

export const alertsFeature = (
  { db, now }: Core,
  { lookUps }: Matches,
  pushes: PushOutbox,
): Feature & MatchListener => ({
  calls: (api) =>
    api('GET /games/:roomId/nudge', async ({ identity: { userId }, address, params }) => {
      const match = await lookUps.own({ userId, address }, params.roomId);
      if (!match) return { isNeeded: false };
      const theirs = nextSeat(match, seatOf(match, userId));
      // Only a friend can be nudged, so a stranger learns nothing of another's devices.
      const isAwaitingFriend =
        match.source === 'private' && match.status === 'playing' && moverIn(match) === theirs;
      const friend = isAwaitingFriend ? match.players[theirs] : null;
      return { isNeeded: friend ? !(await canBePushed(db.read, friend.id, 'turn', now())) : false };
    }),

  onMatchNews(tx, { id, pace, timing, moves }, { kind, seat, userId }) {
    // A live match knows who is at its board, so it usually costs no query.
    if (pace === 'days' || timing.awaySince[seat] !== null)
      pushes.add(tx, { user_id: userId, subject_id: id, news: kind, ply: moves.length });
    return Promise.resolve();
  },
  onChallenged: (tx, userId, roomId) =>
    pushes.add(tx, { user_id: userId, subject_id: roomId, news: 'challenge', ply: 0 }),
  onTournamentStarted(tx, id, playerIds) {
    for (const userId of playerIds)
      pushes.add(tx, { user_id: userId, subject_id: id, news: 'tournament', ply: 0 });
  },
});
