// These queries show users as an admin sees them: with their addresses, their full names, and the names that
// a suspension hides from others.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { RawBuilder } from 'kysely';
import { findFriendCode } from '../../protocol/codes';
import { ARABIC_FOLDS } from '../../protocol/fold-name';
import type { AdminAccount, Person } from '../../protocol/http';
import { cleanEmail, cleanName, fullNameOf } from '../../protocol/text';
import { isoTime } from '../platform/core';
import type { Sql } from '../storage/database';
import { NAME_COLUMNS, personOf, suspensionOf } from '../people';
import type { Named, UserRow } from '../people';

const MOST_FOUND = 50;
const SEARCHED_AT_ONCE = 500;
const NOBODY: Named = {
  first_name: null,
  last_name: null,
  nickname: null,
  avatar: null,
  banned_at: null,
  class_id: null,
};

export async function peopleById(sql: Sql, ids: string[]): Promise<(id: string) => Person> {
  const users = await sql
    .selectFrom('users')
    .select(['id', ...NAME_COLUMNS])
    .where('id', 'in', [...new Set(['', ...ids])])
    .execute();
  return (id) => personOf(id, users.find((user) => user.id === id) ?? NOBODY, 'admin');
}

const everyone = (sql: Sql) =>
  sql
    .selectFrom('users')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('users')
    .select('email')
    .where('status', '!=', 'deleted');

const accountOf = (user: UserRow & { email: string | null }): AdminAccount => ({
  ...personOf(user.id, user, 'admin'),
  realName: fullNameOf(user.first_name, user.last_name),
  email: user.email ?? '',
  role: user.is_admin ? 'admin' : (user.status as AdminAccount['role']),
  createdAt: isoTime(user.created_at),
  suspension: suspensionOf(user) ?? null,
});

export async function accountsById(sql: Sql, ids: string[]): Promise<AdminAccount[]> {
  // The empty id keeps the list from being empty, which PostgreSQL refuses.
  const rows = await everyone(sql)
    .where('id', 'in', ['', ...ids])
    .execute();
  return rows.map(accountOf);
}

function contains(column: string, wanted: string): RawBuilder<boolean> {
  const folds = /\p{Script=Arabic}/u.test(wanted) ? ARABIC_FOLDS : [];
  const stored = folds.reduce((text, [from, to]) => raw`replace(${text}, ${from}, ${to})`, raw.raw(column));
  const folded = folds.reduce((text, [from, to]) => text.replaceAll(from, to), wanted.replace(/\s+/g, ' '));
  const pattern = folded
    .replace(/[\\%_]/g, '\\$&')
    // SQLite lowers only ASCII, so a wildcard stands in for each other letter that has a case.
    .replace(/(?![a-z])\p{Ll}/gu, '_');
  const isFound = raw<boolean>`lower(${stored}) like ${`%${pattern}%`} escape '\\'`;
  if (folds.length === 0) return isFound;
  // Folding is slow. A letter that no fold gives has to be in the text as it stands, which rules most rows out first.
  const letters = [...folded].filter(
    (sign) => /\p{Script=Arabic}/u.test(sign) && !folds.some(([, to]) => to.includes(sign)),
  );
  return raw`(${raw.raw(column)} like ${`%${letters.slice(0, 4).join('%')}%`} and ${isFound})`;
}

/** No index can find part of a name, so a search reads every user. It does so by stretches of ids, with moves between. */
async function* stretchesOfUsers(sql: Sql): AsyncGenerator<{ after: string; last?: string }> {
  const ids = sql
    .selectFrom('users')
    .select('id')
    .orderBy('id')
    .limit(1)
    .offset(SEARCHED_AT_ONCE - 1);
  for (let after: string | undefined = ''; after !== undefined; await nextTurn()) {
    const last: string | undefined = (await ids.where('id', '>', after).executeTakeFirst())?.id;
    yield { after, last };
    after = last;
  }
}

/**
 * Searches by name, address or id, and an id may be a whole link to a profile. With nothing typed it lists
 * the newest members.
 */
export async function searchAccounts(sql: Sql, typed: string): Promise<AdminAccount[]> {
  const text = cleanName(typed).toLowerCase();
  const newest = everyone(sql).limit(MOST_FOUND);
  if (!text) {
    const members = await newest
      .where('confirmed_at', 'is not', null)
      .orderBy('confirmed_at', 'desc')
      .execute();
    return members.map(accountOf);
  }
  const matching = newest
    .orderBy('created_at', 'desc')
    .where((row) =>
      row.or([
        row('id', '=', findFriendCode(text).replace(/\W/g, '')),
        contains("first_name || ' ' || last_name", text),
        contains('nickname', text),
        contains('email', cleanEmail(text) || text),
      ]),
    );
  let found: Awaited<ReturnType<typeof matching.execute>> = [];
  for await (const { after, last } of stretchesOfUsers(sql)) {
    const stretch = matching
      .where('id', '>', after)
      .$if(last !== undefined, (all) => all.where('id', '<=', last!));
    // Once the list is full, nobody older than all who are in it needs a look.
    const newer = await stretch.where('created_at', '>', found[MOST_FOUND - 1]?.created_at ?? -1).execute();
    found = [...found, ...newer].sort((a, b) => b.created_at - a.created_at).slice(0, MOST_FOUND);
  }
  return found.map(accountOf);
}
