// These calls subscribe a browser to Web Push, and choose the kinds. What is pushed is decided in site/alerts/.
import { MINUTE } from '../../../protocol/constants';
import type { PushSettings } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Identity } from '../../platform/identity';
import type { Limit } from '../../platform/throttle';
import { deleteRowsOf, holdUser } from '../users/users';
import type { PushOutbox } from './outbox';
import { mutedKindsOf, subscribe, subscriptionsOf } from './subscriptions';

const CHANGES: Limit = { name: 'push-settings', max: 60, windowMs: MINUTE };

export function pushFeature(core: Core, { sender, job }: PushOutbox): Feature {
  const { db, now, throttle } = core;

  async function settingsOf({ userId, loginId }: Identity): Promise<PushSettings> {
    const subscriptions = await subscriptionsOf(db.read, userId, now()).select('login_id').execute();
    return {
      publicKey: sender.publicKey,
      isSubscribed: subscriptions.some(({ login_id }) => login_id === loginId),
      muted: await mutedKindsOf(db.read, userId),
    };
  }

  return {
    calls(api) {
      api('GET /push/settings', ({ identity }) => settingsOf(identity));

      api('PUT /push/kinds/:kind', async ({ identity, params: { kind }, body: { isOn } }) => {
        await throttle.take([CHANGES, identity.userId]);
        const mute = { user_id: identity.userId, kind };
        await db.transaction(async (tx) => {
          await holdUser(tx, identity.userId);
          await tx.sql
            .deleteFrom('push_mutes')
            .where((row) => row.and(mute))
            .execute();
          if (!isOn) await tx.sql.insertInto('push_mutes').values(mute).execute();
        });
        return settingsOf(identity);
      });

      api('POST /push/subscriptions', async ({ identity, body }) => {
        await throttle.take([CHANGES, identity.userId]);
        await subscribe(core, identity, body);
        return { success: true };
      });

      api('DELETE /push/subscriptions', async ({ identity: { userId, loginId } }) => {
        await throttle.take([CHANGES, userId]);
        await db.transaction(({ sql }) =>
          sql.deleteFrom('push_subscriptions').where('login_id', '=', loginId).execute(),
        );
        return { success: true };
      });
    },

    start: () => sender.loadKeys(),
    jobs: [job],

    // An endpoint and its keys are secrets, so the export names only the service.
    async exportUser({ userId }) {
      const rows = await subscriptionsOf(db.read, userId, now())
        .select(['device', 'endpoint', 'push_subscriptions.created_at'])
        .execute();
      const devices = rows.map(({ device, endpoint, created_at }) => ({
        device,
        service: new URL(endpoint).host,
        createdAt: isoTime(created_at),
      }));
      return { push: { devices, muted: await mutedKindsOf(db.read, userId) } };
    },
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'push_outbox', 'push_subscriptions', 'push_mutes'),
  };
}
