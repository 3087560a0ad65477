import type { Matches } from '../matches';
import { onlineSeats } from '../matches/seats';
import type { Notifications } from '../notifications/notifications';
import type { Core } from '../platform/core';
import type { Feature } from '../platform/feature';
import { deleteRowsOf } from '../users/users';
import { friendCalls } from './calls';
import { cancelChallenge } from './challenges';
import { friendsOf } from './list';

export const friendsFeature = (core: Core, matches: Matches, notifications: Notifications): Feature => ({
  calls: (api) => friendCalls(api, core, notifications, matches),
  exportUser: async ({ userId }) => ({ friends: await friendsOf(core.db.read, userId) }),
  async eraseUser(tx, userId) {
    const friends = tx.sql.selectFrom('relations').select('other_id').where('user_id', '=', userId);
    const seated = await onlineSeats(tx.sql).select('user_id').where('user_id', 'in', friends).execute();
    for (const { user_id } of seated) await cancelChallenge(tx, matches, user_id, userId, core.now());
    await deleteRowsOf(tx, userId, 'relations');
    await tx.sql.deleteFrom('relations').where('other_id', '=', userId).execute();
  },
});
