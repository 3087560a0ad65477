// An account is a user with credentials: an address and a password.
import type { SelectQueryBuilder } from 'kysely';
import { LIFETIMES } from '../../../protocol/constants';
import type { User } from '../../../protocol/http';
import { fullNameOf } from '../../../protocol/text';
import type { Sql } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { Refusal } from '../../platform/errors';
import { openGamesIn } from '../users/open-games';
import { personOf } from '../users/names';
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

/** The account may have been deleted since the caller's token was checked. */
export const accountById = (sql: Sql, id: string): Promise<Account> =>
  accounts(sql)
    .where('users.id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('unauthorized'));

/** A member who began with a passkey may have an address that is still to be confirmed. */
export const isConfirmed = ({ status, signed_up_at }: UserRow): boolean =>
  status === 'member' && signed_up_at === null;

/** Returns undefined for a user who has no address and password that work. */
export async function confirmedAccountOf(sql: Sql, id: string): Promise<Account | undefined> {
  const account = await accounts(sql).where('users.id', '=', id).executeTakeFirst();
  return account && isConfirmed(account) ? account : undefined;
}

/** Looks under both spellings of an international domain, and includes sign-ups that have expired. */
export const accountsAt = (sql: Sql, email: string): Promise<Account[]> =>
  accounts(sql)
    .where('email', 'in', [email, ...standardSpellings(email)])
    .execute();

/** An account that has the address exactly as it was typed comes before one that has its other spelling. */
export async function accountByEmail(sql: Sql, email: string, now: number): Promise<Account | null> {
  const found = (await accountsAt(sql, email)).filter((account) => !isExpiredSignUp(account, now));
  return found.find((account) => account.email === email) ?? found[0] ?? null;
}

/** The user as they see themselves. It has their real name and their address, so it goes to nobody else. */
export async function ownView(sql: Sql, id: string): Promise<User> {
  const user = await sql
    .selectFrom('users')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .leftJoin('groups', 'groups.id', 'users.class_id')
    .selectAll('users')
    .select(['email', 'open_games'])
    .where('users.id', '=', id)
    .where('status', '!=', 'deleted')
    .executeTakeFirstOrThrow(() => new Refusal('unauthorized'));
  const isGuest = user.status === 'guest';
  return {
    id,
    _id: id,
    firstName: user.first_name,
    lastName: user.last_name,
    fullName: fullNameOf(user.first_name, user.last_name),
    nickname: user.nickname,
    avatar: personOf(id, user).avatar,
    boardStyle: user.board_style ?? undefined,
    email: (isConfirmed(user) && user.email) || '',
    pendingEmail: (!isConfirmed(user) && user.email) || undefined,
    image: null,
    isGuest,
    isAdmin: user.is_admin === 1,
    score: readTally(user.tally).score,
    language: user.language,
    classId: user.class_id ?? undefined,
    openGames: openGamesIn(user.open_games) ?? undefined,
  };
}

/** A sign-up that was never confirmed stops existing on time, whether or not it has been swept yet. */
export function isExpiredSignUp({ status, created_at, signed_up_at }: UserRow, now: number): boolean {
  const since = status === 'unconfirmed' ? created_at : signed_up_at;
  return since !== null && since <= now - LIFETIMES.unconfirmedAccount;
}
