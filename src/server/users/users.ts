import type { Selectable } from 'kysely';
import { LIFETIMES } from '../../protocol/constants';
import type { User } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import type { Sql } from '../platform/db/database';
import type { Tables } from '../platform/db/tables';
import { readTally } from './tally';
import { standardSpellings } from '../auth/mailbox-spellings';

export type UserRow = Selectable<Tables['users']>;

export const userById = (sql: Sql, id: string): Promise<UserRow> =>
  sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/**
 * Finds either spelling of an international domain. Older data may hold both, so the one given comes first.
 * A sign-up that was never confirmed stops existing on time, whether or not it has been swept yet.
 */
export async function userByEmail(sql: Sql, email: string, now: number): Promise<UserRow | null> {
  const spellings = [email, ...standardSpellings(email)];
  const rows = await sql.selectFrom('users').selectAll().where('email', 'in', spellings).execute();
  const users = rows.filter((user) => !isExpiredSignUp(user, now));
  return users.find((user) => user.email === email) ?? users[0] ?? null;
}

export const isExpiredSignUp = (user: UserRow, now: number): boolean =>
  user.confirmed_at === null && user.created_at <= now - LIFETIMES.unconfirmedAccount;

export async function deleteExpiredSignUps(sql: Sql, now: number): Promise<void> {
  await sql
    .deleteFrom('users')
    .where('confirmed_at', 'is', null)
    .where('created_at', '<=', now - LIFETIMES.unconfirmedAccount)
    .execute();
}

export async function markConfirmed(sql: Sql, id: string, now: number): Promise<void> {
  await sql
    .updateTable('users')
    .set({ confirmed_at: now })
    .where('id', '=', id)
    .where('confirmed_at', 'is', null)
    .execute();
}

/** The user as they see themselves. It has their address, so it goes to nobody else. */
export const ownView = (user: UserRow): User => ({
  id: user.id,
  _id: user.id,
  firstName: user.first_name,
  lastName: user.last_name,
  fullName: fullNameOf(user.first_name, user.last_name),
  email: user.email,
  image: null,
  isAdmin: user.is_admin === 1,
  score: readTally(user.tally).score,
  language: user.language,
});
