// `secure_delete` zeroes a deleted row where it stands, but copies of it remain in two places: in the write-ahead
// log, and now and then in the unused middle of a page that the row was once moved out of. These scripts clear them.
import type Sqlite from 'better-sqlite3';

/**
 * Emptying a table zeroes all of its pages and those of its indexes, so the rows are put back into clean ones. Foreign
 * keys are turned off, or the deletion would cascade to other tables.
 */
export const rewriting = (table: string): string => `
  pragma foreign_keys = OFF;
  begin immediate;
  create temp table kept as select * from ${table} order by rowid;
  delete from ${table};
  insert into ${table} select * from kept;
  drop table kept;
  commit`;

/** If another process goes on reading, as a backup does, the log is left for next time, because every move waits for this. */
export const EMPTYING_THE_LOG = 'pragma busy_timeout = 10; pragma wal_checkpoint(TRUNCATE)';

/**
 * Runs a script, and leaves the connection as it was. Another thread is given this function's source, so it must use
 * nothing from outside itself.
 */
export function runScript(db: Sqlite.Database, script: string): void {
  const timeout = Number(db.pragma('busy_timeout', { simple: true }));
  try {
    db.exec(script);
  } finally {
    if (db.inTransaction) db.exec('rollback');
    db.exec(`pragma foreign_keys = ON; pragma busy_timeout = ${timeout}`);
  }
}
