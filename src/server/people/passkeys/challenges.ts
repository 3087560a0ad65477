// A challenge is the random value that a passkey signs. It is stored hashed, and can be answered once.
import { MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { hashToken } from '../../platform/ids';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';

/** This leaves time to fetch a phone and scan a code with it. */
export const CHALLENGE_LIFETIME = 10 * MINUTE;

/** Each challenge is a row. The limit is per address, and leaves room for a few classes behind one router. */
const NEW_CHALLENGES: Limit = { name: 'passkey', max: 200, windowMs: MINUTE };

/** `userId` is whom a new passkey is for. A challenge for using a passkey has none. */
export async function keepChallenge(
  { db, throttle, now }: Core,
  address: string,
  challenge: string,
  userId: string | null,
): Promise<void> {
  await throttle.take([NEW_CHALLENGES, address]);
  const row = { challenge: hashToken(challenge), user_id: userId, expires_at: now() + CHALLENGE_LIFETIME };
  await db.transaction(({ sql }) => sql.insertInto('passkey_challenges').values(row).execute());
}

/** Uses a challenge up. It returns undefined for one that is unknown, used or too old. */
export const takeChallenge = (
  sql: Sql,
  challenge: string,
  now: number,
): Promise<{ user_id: string | null } | undefined> =>
  sql
    .deleteFrom('passkey_challenges')
    .where('challenge', '=', hashToken(challenge))
    .where('expires_at', '>', now)
    .returning('user_id')
    .executeTakeFirst();
