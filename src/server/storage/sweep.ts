import { sql } from 'kysely';
import type { Database, Transaction } from './database';
import type { Tables } from './tables';

/** A sweep removes at most `limit` expired rows, and returns how many it removed. */
export type Sweep = (tx: Transaction, now: number, limit: number) => Promise<number>;

/** A batch is kept this small so that no move waits noticeably behind it. */
const AT_ONCE = 20;

/**
 * Makes a sweep that deletes rows `keptFor` milliseconds after the time in `column`. `key` is the table's primary
 * key.
 */
export function expired<Table extends keyof Tables>(
  table: Table,
  key: (keyof Tables[Table] & string)[],
  column: keyof Tables[Table] & string,
  keptFor = 0,
): Sweep {
  const from = sql.table(table);
  const id = sql.join(key.map((name) => sql.ref(name)));
  return async (tx, now, limit) => {
    const deletion = sql`delete from ${from} where (${id}) in
      (select ${id} from ${from} where ${sql.ref(column)} <= ${now - keptFor} limit ${limit})`;
    return Number((await deletion.execute(tx.sql)).numAffectedRows);
  };
}

/** Sweeps only free space. Anything that expires stops working on time, whether or not it has been swept. */
export async function runSweeps(
  db: Database,
  sweeps: Sweep[],
  now: () => number,
  isStopping: () => boolean,
): Promise<void> {
  for (const sweep of sweeps) {
    while (!isStopping()) {
      const removed = await db.transaction((tx) => sweep(tx, now(), AT_ONCE));
      if (removed !== AT_ONCE) break;
    }
  }
}
