import type { MatchListener } from '../../matches';
import { isAtBoard, peopleIn, resultFor } from '../../matches';
import type { Notifications } from '../../people';
import type { Feature } from '../../platform/feature';

/** Tells players of the badges that a match has earned them, and of an ending that they were not there to see. */
export const resultNoticesFeature = (notifications: Notifications): Feature & MatchListener => ({
  async onMatchEnded(tx, match) {
    const { id: roomId, gameType, reason, awards, timing, pace } = match;
    for (const { seat, userId } of peopleIn(match)) {
      for (const badge of awards[seat]?.badges ?? []) await notifications.add(tx, userId, 'badge', { badge });
      const hasSeenIt =
        pace === 'days' ? await isAtBoard(tx, userId, roomId) : timing.awaySince[seat] === null;
      if (hasSeenIt) continue;
      const params = { gameType, roomId, result: resultFor(match, seat), reason: reason ?? '' };
      await notifications.add(tx, userId, 'endedWhileAway', params);
    }
  },
});
