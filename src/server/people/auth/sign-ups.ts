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
import { accountsAt, confirmedAccountOf, isConfirmed, isExpiredSignUp } from './accounts';
import { mailboxOf, spellingToStore } from './mailbox-spellings';

export interface SignUp {
  /** A new user needs all of these. */
  details: Pick<UserRow, 'language'> & Partial<Pick<UserRow, 'first_name' | 'last_name' | 'next_path'>>;
  /** The address is given as it was typed. */
  email: string;
  passwordHash: string;
  /** This is the guest, or the member with only a passkey, who is to have the address. */
  userId?: string;
}

/** The outbox row is deleted first, because a mail that is being sent locks that row while it makes its link. */
const forgetAddress = (tx: Transaction, userId: string): Promise<void> =>
  deleteRowsOf(tx, userId, 'outbox', 'link_tokens', 'receipts', 'credentials');

/** Takes back an address that was never confirmed. A guest plays on without the real name that came with it. */
export async function dropPendingAddress(tx: Transaction, id: string): Promise<void> {
  const user = await holdUser(tx, id);
  if (user.signed_up_at === null) return;
  await forgetAddress(tx, id);
  const guestsName = user.status === 'guest' && {
    first_name: chosenNameOf(user),
    last_name: '',
    nickname: null,
  };
  await updateUser(tx, id, { ...guestsName, signed_up_at: null, next_path: null });
}

async function dropIfExpired(tx: Transaction, id: string, now: number): Promise<void> {
  lockUsers(tx, id);
  const user = await tx.sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user || !isExpiredSignUp(user, now)) return;
  if (user.status === 'unconfirmed') await tx.sql.deleteFrom('users').where('id', '=', id).execute();
  else await dropPendingAddress(tx, id);
}

/** Returns the user's id. */
export async function storeSignUp(
  tx: Transaction,
  { details, email, passwordHash, userId }: SignUp,
  now: number,
): Promise<string> {
  tx.lock(`mailbox:${mailboxOf(email)}`);
  const earlier = await accountsAt(tx.sql, email);
  const others = earlier.filter((each) => each.id !== userId || isConfirmed(each));
  if (!others.every((each) => isExpiredSignUp(each, now))) throw new HttpError('EMAIL_TAKEN');
  for (const { id } of others) await dropIfExpired(tx, id, now);

  const id = userId ?? newId();
  if (userId) {
    const user = await holdUser(tx, id);
    if (await confirmedAccountOf(tx.sql, id)) throw new HttpError('FORBIDDEN');
    const isNewAddress = others.length === earlier.length;
    // A link that went to another address must not confirm this one.
    if (isNewAddress) await forgetAddress(tx, id);
    else await deleteRowsOf(tx, id, 'credentials');
    // The guest's name becomes their nickname, so that others go on seeing the name that they know.
    const nickname = user.status === 'guest' ? chosenNameOf(user) : user.nickname;
    await updateUser(tx, id, { ...details, nickname, signed_up_at: now });
  } else {
    await tx.sql
      .insertInto('users')
      .values({
        id,
        status: 'unconfirmed',
        first_name: '',
        last_name: '',
        ...details,
        friend_code: newId(),
        created_at: now,
      })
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
  const user = await holdUser(tx, id);
  if (isConfirmed(user)) return;
  const { status, banned_at } = user;
  const confirmed_at = user.confirmed_at ?? now();
  await updateUser(tx, id, { status: 'member', confirmed_at, active_at: null, signed_up_at: null });
  if (status === 'member') tx.afterCommit(() => hub.tell(id, 'account-changed'));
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
