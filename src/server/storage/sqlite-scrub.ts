// `secure_delete` zeroes a deleted row where it stands, but copies of it remain in two places: in the write-ahead
// log, and now and then in the unused middle of a page that the row was once moved out of.
import type Sqlite from 'better-sqlite3';

/** Emptying a table zeroes all of its pages and those of its indexes, so the rows are put back into clean ones. */
function rewrite(db: Sqlite.Database, tables: readonly string[]): void {
  const refill = db.transaction(() => {
    for (const table of tables)
      db.exec(`create temp table kept as select * from ${table} order by rowid;
        delete from ${table};
        insert into ${table} select * from kept;
        drop table kept`);
  });
  // Foreign keys are turned off, or the deletion would cascade to other tables.
  db.pragma('foreign_keys = OFF');
  try {
    refill.immediate();
  } finally {
    db.pragma('foreign_keys = ON');
  }
}

/**
 * Empties the write-ahead log. If another process is reading, as a backup does, it is left for next time, because
 * waiting would delay every move.
 */
function emptyLog(db: Sqlite.Database): void {
  const busyTimeout = Number(db.pragma('busy_timeout', { simple: true }));
  db.pragma('busy_timeout = 0');
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.pragma(`busy_timeout = ${busyTimeout}`);
  }
}

export function scrub(db: Sqlite.Database, tables: readonly string[] | 'all'): void {
  if (tables === 'all') db.exec('vacuum');
  else if (tables.length > 0) rewrite(db, tables);
  emptyLog(db);
}
