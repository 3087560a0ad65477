import { issueLinkToken, linkTo } from '../people';
import type { Core } from '../platform/core';
import { HttpError } from '../platform/errors';
import type { Transaction } from '../storage/database';

/**
 * Makes a link that lets a locked member back in. Whoever holds it can take the account, so there is none for an
 * admin. A second factor is still asked for at login.
 */
export async function makeResetLink(
  { now, origin }: Core,
  { sql }: Transaction,
  userId: string,
): Promise<string> {
  const user = await sql.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
  if (!user || user.status === 'deleted') throw new HttpError('PLAYER_NOT_FOUND');
  if (user.is_admin) throw new HttpError('IS_ADMIN');
  if (user.status === 'guest' || user.banned_at !== null || user.class_id !== null)
    throw new HttpError('NO_RESET_LINK');
  return linkTo(origin(), 'reset', await issueLinkToken(sql, userId, 'reset', now()), user.language);
}
