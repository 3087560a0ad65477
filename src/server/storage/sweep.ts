import { sql } from 'kysely';
import type { Database, Transaction } from './database';
import type { Tables } from './tables';

/** Removes at most `limit` rows whose time is up, and returns how many. */
export type Sweep = (tx: Transaction, now: number, limit: number) => Promise<number>;

/** Few enough that no move waits noticeably behind one batch. */
const AT_ONCE = 20;

/** Rows are kept for `keptFor` past the time in this column. `key` is the table's primary key. */
export function expired<Table extends keyof Tables>(
  table: Table,
  key: (keyof Tables[Table] & string)[],
  column: keyof Tables[Table] & string,
  keptFor = 0,
): Sweep {
  const [from, id] = [sql.table(table), sql.join(key.map((name) => sql.ref(name)))];
  return async (tx, now, limit) => {
    const deletion = sql`delete from ${from} where (${id}) in
      (select ${id} from ${from} where ${sql.ref(column)} <= ${now - keptFor} limit ${limit})`;
    return Number((await deletion.execute(tx.sql)).numAffectedRows);
  };
}

/** Whatever expires stops working on time with or without this. */
export async function runSweeps(
  db: Database,
  sweeps: Sweep[],
  now: () => number,
  isStopping: () => boolean,
): Promise<void> {
  for (const sweep of sweeps) {
    for (let removed = AT_ONCE; removed === AT_ONCE && !isStopping();)
      removed = await db.transaction((tx) => sweep(tx, now(), AT_ONCE));
  }
}
