// Guests are players without an account. They become members in auth/sign-ups.ts.
import { sql as raw } from 'kysely';
import { HOUR, LIFETIMES, MINUTE } from '../../../protocol/constants';
import { ownView } from '../auth/accounts';
import { describeDevice } from '../auth/device';
import type { Logins } from '../auth/logins';
import { refuseBadNames } from '../names';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { newId } from '../../platform/ids';
import { Job } from '../../platform/jobs/job';
import type { Limit } from '../../platform/throttle';
import { eraseUser } from '../privacy/erase';
import { refuseStranger } from '../users/strangers';
import { lockUsers } from '../users/users';
import { deviceLinkCalls } from './device-links';

/** The limit is per address, and leaves room for two classes of a hundred behind one router. */
const NEW_GUESTS: Limit = { name: 'guest', max: 200, windowMs: 10 * MINUTE };

export function guestsFeature(core: Core, logins: Logins): Feature {
  const { db, settings, throttle, now, log, features } = core;

  const guestsIdleFor = (ms: number, sql = db.read) =>
    sql
      .selectFrom('users')
      .select('id')
      // The status is a literal, because the database cannot match a partial index against a parameter.
      .where('status', '=', raw.lit('guest'))
      .where('active_at', '<=', now() - ms);

  async function eraseIfIdle(tx: Transaction, id: string): Promise<void> {
    lockUsers(tx, id);
    if (!(await guestsIdleFor(LIFETIMES.idleGuest, tx.sql).where('id', '=', id).executeTakeFirst())) return;
    for (const feature of features) await feature.onGuestExpired?.(tx, id);
    await eraseUser(tx, features, id);
    // The user's row is kept only if a match refers to it.
    const seats = tx.sql.selectFrom('match_players').select('seat').where('user_id', '=', id);
    await tx.sql
      .deleteFrom('users')
      .where('id', '=', id)
      .where((row) => row.not(row.exists(seats)))
      .execute();
  }

  async function eraseIdle(isStopping: () => boolean): Promise<void> {
    // A guest with an open socket counts as active, even though a socket renews no token.
    const connected = guestsIdleFor(HOUR).where('id', 'in', db.read.selectFrom('presence').select('user_id'));
    // So does one with a game over days, which may outlast their idle time. Their login is renewed before it lapses.
    const playing = guestsIdleFor(LIFETIMES.idleGuest / 2).where(
      // With `exists`, PostgreSQL would read the seats of every game over days.
      (row) =>
        row
          .selectFrom('seats')
          .select('slot')
          .whereRef('user_id', '=', 'users.id')
          .where('slot', 'like', 'days:%')
          .limit(1),
      'is not',
      null,
    );
    for (const { id } of [...(await connected.execute()), ...(await playing.execute())])
      await db.transaction((tx) => logins.keepGuest(tx, id));
    for (const { id } of await guestsIdleFor(LIFETIMES.idleGuest).execute())
      if (!isStopping()) await db.transaction((tx) => eraseIfIdle(tx, id));
  }

  return {
    calls(api) {
      deviceLinkCalls(api, core, logins);
      api('POST /auth/guest', async ({ body: { name, language = 'en', invitation }, address, request }) => {
        if (!settings.site.allowsGuests) throw new HttpError('GUESTS_OFF');
        await throttle.take([NEW_GUESTS, address]);
        await refuseStranger(core, { becomes: 'guest', invitation });
        await refuseBadNames(core, { name });
        return db.transaction(async (tx) => {
          const id = newId();
          await tx.sql
            .insertInto('users')
            .values({
              id,
              status: 'guest',
              first_name: name,
              last_name: '',
              language,
              friend_code: newId(),
              created_at: now(),
              active_at: now(),
            })
            .execute();
          const tokens = await logins.open(tx, id, 'guest', describeDevice(request.headers['user-agent']));
          return { ...tokens, ...(await ownView(tx.sql, id)), returningToken: '' };
        });
      });
    },
    jobs: [new Job('Erasing idle guests', 10 * MINUTE, log, eraseIdle)],
  };
}
