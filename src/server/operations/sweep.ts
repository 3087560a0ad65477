import { sql } from 'kysely';
import { DAY } from '../../protocol/constants';
import { deleteExpiredSignUps } from '../users/users';
import type { Core } from '../platform/core';

/** Each table, its column of time, and how long past that time a row is kept. */
const EXPIRIES = [
  ['access_tokens', 'expires_at', 0],
  ['link_tokens', 'expires_at', 0],
  // Kept a while, so that every server sees that they ended and closes their sockets.
  ['logins', 'expires_at', DAY],
  ['outbox', 'requested_at', 7 * DAY],
  ['standings', 'ends_at', 0],
  ['notifications', 'created_at', 90 * DAY],
] as const;

/** Few enough that no move waits noticeably behind one deletion. */
const AT_ONCE = 200;

/** Removes rows that have expired. Tokens, logins and sign-ups stop working on time with or without it. */
export async function sweep({ db, now }: Core, isStopping: () => boolean): Promise<void> {
  const rowId = sql.raw(db.dialect === 'sqlite' ? 'rowid' : 'ctid');
  for (const [name, column, keptFor] of EXPIRIES) {
    const table = sql.table(name);
    const deletion = sql`delete from ${table} where ${rowId} in
      (select ${rowId} from ${table} where ${sql.ref(column)} <= ${now() - keptFor} limit ${AT_ONCE})`;
    for (let deleted = AT_ONCE; deleted === AT_ONCE && !isStopping();) {
      deleted = Number((await db.transaction((tx) => deletion.execute(tx.sql))).numAffectedRows);
    }
  }
  await db.transaction((tx) => deleteExpiredSignUps(tx.sql, now()));
}
