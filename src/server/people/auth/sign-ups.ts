// This file follows a sign-up from its start to its confirmation or expiry. A guest who signs up stays a guest
// until they confirm.
import { sql as raw } from 'kysely';
import { LIFETIMES } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import type { Sweep } from '../../storage/sweep';
import { HttpError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { encode } from '../../platform/sockets/packets';
import { chosenNameOf } from '../users/names';
import { deleteRowsOf, holdUser, lockUsers, updateUser } from '../users/users';
import type { UserRow } from '../users/users';
import { accountsAt, isExpiredSignUp } from './accounts';
import { mailboxOf, spellingToStore } from './mailbox-spellings';

export interface SignUp {
  details: Pick<UserRow, 'first_name' | 'last_name' | 'language' | 'next_path'>;
  /** The address is given as it was typed. */
  email: string;
  passwordHash: string;
  /** If a guest is signing up, this is their id, and their user becomes the account. */
  guestId?: string;
}

/** The outbox row is deleted first, because a mail that is being sent locks that row while it makes its link. */
const forgetAddress = (tx: Transaction, userId: string): Promise<void> =>
  deleteRowsOf(tx, userId, 'outbox', 'link_tokens', 'receipts', 'credentials');

/**
 * Removes a sign-up that has expired. A guest keeps their user and plays on, without the real name that they gave.
 */
async function dropIfExpired(tx: Transaction, id: string, now: number): Promise<void> {
  lockUsers(tx, id);
  const user = await tx.sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user || !isExpiredSignUp(user, now)) return;
  if (user.status !== 'guest') {
    await tx.sql.deleteFrom('users').where('id', '=', id).execute();
    return;
  }
  await forgetAddress(tx, id);
  const first_name = chosenNameOf(user);
  await updateUser(tx, id, {
    first_name,
    last_name: '',
    nickname: null,
    signed_up_at: null,
    next_path: null,
  });
}

/** Returns the user's id. */
export async function storeSignUp(
  tx: Transaction,
  { details, email, passwordHash, guestId }: SignUp,
  now: number,
): Promise<string> {
  tx.lock(`mailbox:${mailboxOf(email)}`);
  const earlier = await accountsAt(tx.sql, email);
  const others = earlier.filter((each) => each.id !== guestId || each.status !== 'guest');
  if (!others.every((each) => isExpiredSignUp(each, now))) throw new HttpError('EMAIL_TAKEN');
  for (const { id } of others) await dropIfExpired(tx, id, now);

  const id = guestId ?? newId();
  if (guestId) {
    const guest = await holdUser(tx, id);
    if (guest.status !== 'guest') throw new HttpError('FORBIDDEN');
    const isNewAddress = others.length === earlier.length;
    // A link that went to another address must not confirm this one.
    if (isNewAddress) await forgetAddress(tx, id);
    else await deleteRowsOf(tx, id, 'credentials');
    // The guest's name becomes their nickname, so that others go on seeing the name that they know.
    await updateUser(tx, id, { ...details, nickname: chosenNameOf(guest), signed_up_at: now });
  } else {
    await tx.sql
      .insertInto('users')
      .values({ id, status: 'unconfirmed', ...details, friend_code: newId(), created_at: now })
      .execute();
  }
  await tx.sql
    .insertInto('credentials')
    .values({ user_id: id, email: spellingToStore(email), password_hash: passwordHash })
    .execute();
  return id;
}

export async function confirmSignUp(
  { now, hub, features }: Core,
  tx: Transaction,
  id: string,
): Promise<void> {
  const { status, banned_at } = await holdUser(tx, id);
  if (status === 'member') return;
  await updateUser(tx, id, { status: 'member', confirmed_at: now(), active_at: null, signed_up_at: null });
  if (status !== 'guest') return;
  for (const feature of features)
    await feature.onGuestConfirmed?.(tx, { id, isSuspended: banned_at !== null });
  tx.afterCommit(() => hub.send(id, { packets: [encode(['account-changed'])], role: 'member' }));
}

export const sweepExpiredSignUps: Sweep = async (tx, now, limit) => {
  const oldest = now - LIFETIMES.unconfirmedAccount;
  const users = tx.sql.selectFrom('users').select('id').limit(limit);
  const expired = [
    // The status is a literal, because the database cannot match a partial index against a parameter.
    ...(await users.where('status', '=', raw.lit('unconfirmed')).where('created_at', '<=', oldest).execute()),
    ...(await users.where('signed_up_at', '<=', oldest).execute()),
  ].slice(0, limit);
  for (const id of expired.map((user) => user.id).sort()) await dropIfExpired(tx, id, now);
  return expired.length;
};
