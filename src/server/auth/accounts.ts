// An account is a user with credentials: an address and a password.
import { sql as raw } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { LIFETIMES } from '../../protocol/constants';
import type { User } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import type { Sql } from '../platform/db/database';
import type { Sweep } from '../platform/db/sweep';
import type { Tables } from '../platform/db/tables';
import { Refusal } from '../platform/errors';
import { readTally } from '../users/tally';
import type { UserRow } from '../users/users';
import { standardSpellings } from './mailbox-spellings';

export type Account = UserRow & Omit<Tables['credentials'], 'user_id'>;

export const accounts = (sql: Sql): SelectQueryBuilder<Tables, 'users' | 'credentials', Account> =>
  sql
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('users')
    .select(['email', 'password_hash']);

/** It may have been deleted since the caller's token was checked. */
export const accountById = (sql: Sql, id: string): Promise<Account> =>
  accounts(sql)
    .where('users.id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('unauthorized'));

/** Under either spelling of an international domain, expired sign-ups included. */
export const accountsAt = (sql: Sql, email: string): Promise<Account[]> =>
  accounts(sql)
    .where('email', 'in', [email, ...standardSpellings(email)])
    .execute();

/** Older data may hold both spellings of an address, so the one given comes first. */
export async function accountByEmail(sql: Sql, email: string, now: number): Promise<Account | null> {
  const found = (await accountsAt(sql, email)).filter((account) => !isExpiredSignUp(account, now));
  return found.find((account) => account.email === email) ?? found[0] ?? null;
}

/** A sign-up that was never confirmed stops existing on time, whether or not it has been swept yet. */
export const isExpiredSignUp = ({ status, created_at }: UserRow, now: number): boolean =>
  status === 'unconfirmed' && created_at <= now - LIFETIMES.unconfirmedAccount;

export const sweepExpiredSignUps: Sweep = async ({ sql }, now, limit) => {
  const expired = sql
    .selectFrom('users')
    .select('id')
    // A literal, because the partial index cannot be matched against a parameter.
    .where('status', '=', raw.lit('unconfirmed'))
    .where('created_at', '<=', now - LIFETIMES.unconfirmedAccount)
    .limit(limit);
  return Number((await sql.deleteFrom('users').where('id', 'in', expired).executeTakeFirst()).numDeletedRows);
};

export async function markConfirmed(sql: Sql, id: string, now: number): Promise<void> {
  await sql
    .updateTable('users')
    .set({ status: 'member', confirmed_at: now })
    .where('id', '=', id)
    .where('status', '=', 'unconfirmed')
    .execute();
}

/** The user as they see themselves. It has their address, so it goes to nobody else. */
export const ownView = (account: Account): User => ({
  id: account.id,
  _id: account.id,
  firstName: account.first_name,
  lastName: account.last_name,
  fullName: fullNameOf(account.first_name, account.last_name),
  email: account.email,
  image: null,
  isAdmin: account.is_admin === 1,
  score: readTally(account.tally).score,
  language: account.language,
});
