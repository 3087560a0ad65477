import { DAY, LIMITS } from '../../../protocol/constants';
import type { Notification } from '../../../protocol/http';
import { inPages } from '../../storage/pages';
import { expired } from '../../storage/sweep';
import type { Feature } from '../../platform/feature';
import { deleteRowsOf } from '../users/users';
import type { Notifications } from './notifications';

export const notificationsFeature = (notifications: Notifications): Feature => ({
  calls(api) {
    api('GET /notifications', ({ identity }) => notifications.list(identity.userId, LIMITS.notifications));

    api('POST /notifications/read', async ({ identity }) => {
      await notifications.markRead(identity.userId);
      return { success: true };
    });
  },

  sweeps: [expired('notifications', ['id'], 'created_at', 90 * DAY)],
  exportUser: ({ userId }) =>
    Promise.resolve({
      notifications: inPages<Notification>((after, limit) => notifications.list(userId, limit, after)),
    }),
  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'notifications'),
});
