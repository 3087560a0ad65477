// Users as an admin sees them: with their addresses, and with the names that a suspension hides from others.
import { sql as raw } from 'kysely';
import { findFriendCode } from '../../protocol/codes';
import type { AdminAccount, Person } from '../../protocol/http';
import { cleanEmail, cleanName, fullNameOf } from '../../protocol/text';
import { isoTime } from '../platform/core';
import type { Sql } from '../platform/db/database';
import { NAME_COLUMNS, personOf } from '../users/names';
import type { Named } from '../users/names';
import { suspensionOf } from '../users/users';
import type { UserRow } from '../users/users';

const MOST_FOUND = 50;
const NOBODY: Named = { first_name: null, last_name: null, nickname: null, avatar: null, banned_at: null };

const unhidden = (id: string, user: Named): Person => personOf(id, { ...user, banned_at: null });

export async function peopleById(sql: Sql, ids: string[]): Promise<(id: string) => Person> {
  const users = await sql
    .selectFrom('users')
    .select(['id', ...NAME_COLUMNS])
    .where('id', 'in', [...new Set(['', ...ids])])
    .execute();
  return (id) => unhidden(id, users.find((user) => user.id === id) ?? NOBODY);
}

const everyone = (sql: Sql) =>
  sql
    .selectFrom('users')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('users')
    .select('email')
    .where('status', '!=', 'deleted');

const accountOf = (user: UserRow & { email: string | null }): AdminAccount => ({
  ...unhidden(user.id, user),
  realName: fullNameOf(user.first_name, user.last_name),
  email: user.email ?? '',
  role: user.is_admin ? 'admin' : (user.status as AdminAccount['role']),
  createdAt: isoTime(user.created_at),
  suspension: suspensionOf(user) ?? null,
});

export const accountsById = async (sql: Sql, ids: string[]): Promise<AdminAccount[]> =>
  (
    await everyone(sql)
      .where('id', 'in', ['', ...ids])
      .execute()
  ).map(accountOf);

/** Letters that people write in several ways match any letter, as do those that SQLite cannot lower. */
function patternFor(text: string): string {
  const escaped = text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\s+/g, ' ')
    .replace(/[\\%_]/g, '\\$&');
  return `%${escaped.replace(/(?<!\p{L})ا|[أإآ]|[ةهىي](?!\p{L})|(?![a-z])\p{Ll}/gu, '_')}%`;
}

/** With nothing typed, the newest members. An id may be a whole link to a profile. */
export async function searchAccounts(sql: Sql, typed: string): Promise<AdminAccount[]> {
  const text = cleanName(typed).toLowerCase();
  const newest = everyone(sql).limit(MOST_FOUND);
  if (!text)
    return (await newest.where('confirmed_at', 'is not', null).orderBy('confirmed_at', 'desc').execute()).map(
      accountOf,
    );
  const like = (column: string, wanted: string) =>
    raw<boolean>`lower(${raw.raw(column)}) like ${patternFor(wanted)} escape '\\'`;
  const found = newest
    .orderBy('created_at', 'desc')
    .where((row) =>
      row.or([
        row('id', '=', findFriendCode(text).replace(/\W/g, '')),
        like("first_name || ' ' || last_name", text),
        like('nickname', text),
        like('email', cleanEmail(text) || text),
      ]),
    );
  return (await found.execute()).map(accountOf);
}
