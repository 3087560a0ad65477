import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '../operator-error';

/**
 * Locks a data folder until the returned function is called. This uses SQLite's own lock on a spare file, which the
 * system releases however the process ends, so there is never a stale lock to remove.
 */
export function lockFolder(dataDir: string): () => void {
  const lock = new Sqlite(join(dataDir, 'dorak.lock'), { timeout: 500 });
  try {
    lock.pragma('journal_mode = OFF');
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(
      `DATA_DIR is in use by another Dorak process (${dataDir}). Stop that one first. Several servers need DATABASE_URL and REDIS_URL.`,
    );
  }
  return () => {
    lock.close();
  };
}
