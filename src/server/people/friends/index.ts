import type { Notifications } from '../notifications/notifications';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { deleteRowsOf } from '../users/users';
import { friendCalls } from './calls';
import { friendsOf } from './list';

export const friendsFeature = (core: Core, notifications: Notifications): Feature => ({
  calls: (api) => friendCalls(api, core, notifications),
  exportUser: async ({ userId }) => ({ friends: await friendsOf(core.db.read, userId) }),
  async eraseUser(tx, userId) {
    await deleteRowsOf(tx, userId, 'relations');
    await tx.sql.deleteFrom('relations').where('other_id', '=', userId).execute();
  },
});
