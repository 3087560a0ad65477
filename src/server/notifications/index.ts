import { DAY, LIMITS } from '../../protocol/constants';
import type { Notification } from '../../protocol/http';
import type { MatchListener } from '../matches';
import { peopleIn, resultFor } from '../matches/match';
import { inPages } from '../platform/db/pages';
import { expired } from '../platform/db/sweep';
import type { Feature } from '../platform/feature';
import { deleteRowsOf } from '../users/users';
import type { Notifications } from './notifications';

export const notificationsFeature = (notifications: Notifications): Feature & MatchListener => ({
  calls(api) {
    api('GET /notifications', ({ identity }) => notifications.list(identity.userId, LIMITS.notifications));

    api('POST /notifications/read', async ({ identity }) => {
      await notifications.markRead(identity.userId);
      return { success: true };
    });
  },

  async onMatchEnded(tx, match) {
    const { id: roomId, gameType, reason, awards, timing } = match;
    for (const { seat, userId } of peopleIn(match)) {
      for (const badge of awards[seat]?.badges ?? []) await notifications.add(tx, userId, 'badge', { badge });
      if (timing.awaySince[seat] === null) continue;
      const params = { gameType, roomId, result: resultFor(match, seat), reason: reason ?? '' };
      await notifications.add(tx, userId, 'endedWhileAway', params);
    }
  },

  sweeps: [expired('notifications', ['id'], 'created_at', 90 * DAY)],
  exportUser: ({ userId }) =>
    Promise.resolve({
      notifications: inPages<Notification>((after, limit) => notifications.list(userId, limit, after)),
    }),
  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'notifications'),
});
