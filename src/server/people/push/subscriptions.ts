// A subscription is a browser's address at its push service. It belongs to a login, and ends with it.
import { ECDH } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import { LIMITS } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import type { PushKind } from '../../../protocol/push';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Identity } from '../../platform/identity';
import { hashToken } from '../../platform/ids';
import type { Sql } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { holdUser } from '../users/users';
import { isPushEndpoint } from './endpoints';

export const subscriptionsOf = (
  sql: Sql,
  userId: string,
  now: number,
): SelectQueryBuilder<Tables, 'push_subscriptions' | 'logins', object> =>
  sql
    .selectFrom('push_subscriptions')
    .innerJoin('logins', 'logins.id', 'login_id')
    .where('push_subscriptions.user_id', '=', userId)
    .where('expires_at', '>', now);

export async function mutedKindsOf(sql: Sql, userId: string): Promise<PushKind[]> {
  const rows = await sql.selectFrom('push_mutes').select('kind').where('user_id', '=', userId).execute();
  return rows.map(({ kind }) => kind).sort();
}

export async function canBePushed(sql: Sql, userId: string, kind: PushKind, now: number): Promise<boolean> {
  const any = await subscriptionsOf(sql, userId, now).select('login_id').limit(1).executeTakeFirst();
  return any !== undefined && !(await mutedKindsOf(sql, userId)).includes(kind);
}

function isPublicKey(key: Buffer): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', undefined, 'hex', 'uncompressed') === key.toString('hex');
  } catch {
    return false;
  }
}

const invalid = (field: string): HttpError =>
  new HttpError('VALIDATION_FAILED', [{ field, key: 'validation.invalid' }]);

/** Stores a subscription. If the browser was subscribed for someone else, it now belongs to the caller. */
export async function subscribe(
  { db, settings, now }: Core,
  { userId, loginId }: Identity,
  { endpoint, keys }: CallParsed<'POST /push/subscriptions'>['body'],
): Promise<void> {
  const [p256dh, auth] = [Buffer.from(keys.p256dh, 'base64url'), Buffer.from(keys.auth, 'base64url')];
  if (!isPushEndpoint(endpoint, settings.pushOrigins)) throw invalid('endpoint');
  if (!isPublicKey(p256dh) || auth.length !== 16) throw invalid('keys');
  const { href } = new URL(endpoint);
  const id = hashToken(href);
  const row = {
    user_id: userId,
    login_id: loginId,
    endpoint: href,
    p256dh: p256dh.toString('base64url'),
    auth: auth.toString('base64url'),
    created_at: now(),
  };
  await db.transaction(async (tx) => {
    await holdUser(tx, userId);
    const kept = subscriptionsOf(tx.sql, userId, now())
      .select('push_subscriptions.id')
      .where('push_subscriptions.id', '!=', id)
      .orderBy('push_subscriptions.created_at', 'desc')
      .limit(LIMITS.pushDevices - 1);
    await tx.sql
      .deleteFrom('push_subscriptions')
      .where('user_id', '=', userId)
      .where('id', 'not in', kept)
      .execute();
    await tx.sql
      .insertInto('push_subscriptions')
      .values({ id, ...row })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
  });
}
