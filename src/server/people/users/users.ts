// This file reads and changes who someone is. How they prove it is in auth/.
import type { Selectable } from 'kysely';
import type { Role } from '../../../protocol/access';
import type { Suspension } from '../../../protocol/errors';
import { isoTime } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { Refusal } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { maySee } from './contact';
import { isApartFrom } from './pupils';

export type UserRow = Selectable<Tables['users']>;

export const userById = (sql: Sql, id: string): Promise<UserRow> =>
  sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/**
 * Returns null for anyone whom this viewer may not find: a user who is unconfirmed, suspended or deleted, or who is
 * kept apart from them. A visitor's id is null.
 */
export async function findPlayer(
  sql: Sql,
  viewerId: string | null,
  column: 'id' | 'friend_code',
  value: string,
): Promise<UserRow | null> {
  const user = await sql
    .selectFrom('users')
    .selectAll()
    .where(column, '=', value)
    .where((row) => row.not(isApartFrom(viewerId)))
    .executeTakeFirst();
  const isFound = user && ['member', 'guest'].includes(user.status) && maySee('anyone', user) !== 'nothing';
  return isFound ? user : null;
}

export function roleOf({ status, is_admin }: Pick<UserRow, 'status' | 'is_admin'>): Role {
  if (status === 'guest') return 'guest';
  return is_admin === 1 ? 'admin' : 'member';
}

export const suspensionOf = (
  user: Pick<UserRow, 'banned_at' | 'banned_until' | 'ban_reason'>,
): Suspension | undefined =>
  user.banned_at === null
    ? undefined
    : {
        reason: user.ban_reason ?? '',
        until: user.banned_until === null ? null : isoTime(user.banned_until),
      };

/**
 * Users are always locked in the same order, and before any match, so that two transactions never wait for each
 * other.
 */
export function lockUsers(tx: Transaction, ...ids: string[]): void {
  for (const id of ids.toSorted()) tx.lock(`user:${id}`);
}

/**
 * Locks a user and reads their row, or refuses if they have been deleted. Call it before writing anything that
 * belongs to a user, so that a deletion under way leaves nothing behind.
 */
export async function holdUser(tx: Transaction, id: string): Promise<UserRow> {
  lockUsers(tx, id);
  const user = await tx.sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!user || user.status === 'deleted') throw new Refusal('unauthorized');
  return user;
}

export async function updateUser(
  tx: Transaction,
  id: string,
  changes: Partial<Omit<UserRow, 'id'>>,
): Promise<void> {
  await holdUser(tx, id);
  await tx.sql.updateTable('users').set(changes).where('id', '=', id).execute();
}

export const markDeleted = (tx: Transaction, id: string): Promise<void> =>
  updateUser(tx, id, {
    status: 'deleted',
    first_name: '',
    last_name: '',
    nickname: null,
    avatar: null,
    board_style: null,
    active_at: null,
    signed_up_at: null,
    next_path: null,
    class_id: null,
    is_admin: 0,
    banned_until: null,
    ban_reason: null,
    friend_code: newId(),
    tally: '{}',
  });

/** Deletes a user's rows from these tables, as a feature's `eraseUser` does. */
export async function deleteRowsOf(
  { sql }: Transaction,
  userId: string,
  ...tables: { [T in keyof Tables]: Tables[T] extends { user_id: string } ? T : never }[keyof Tables][]
): Promise<void> {
  for (const table of tables) await sql.deleteFrom(table).where('user_id', '=', userId).execute();
}
