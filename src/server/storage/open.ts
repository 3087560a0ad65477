import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../../protocol/constants';
import { OperatorError } from '../operator-error';
import type { Database } from './database';
import { lockFolder } from './folder-lock';
import { expectCurrentFormat, migrate } from './migrate';
import { SqliteDatabase } from './sqlite';

/** These are the settings `DATABASE_URL` and `DATA_DIR`. The folder is used only when there is no URL. */
export interface DatabaseLocation {
  databaseUrl: string | null;
  dataDir: string;
}

/**
 * A running server treats the database as down once it has been silent for this long. Migrations have no such
 * limit.
 */
const SERVING_TIMEOUT = 8 * SECOND;

const CERTIFICATE_ADVICE =
  'Even sslmode=require checks the certificate: add sslrootcert=FILE, or use sslmode=no-verify.';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'dorak.sqlite');

/** Migrates or checks a database that has just been opened, and closes it if that fails. */
export async function prepareOrClose(db: Database, prepare = migrate): Promise<Database> {
  try {
    await prepare(db);
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}

/**
 * Opens the database that the settings name. A `server`, or a command that needs `exclusive` use, migrates the
 * database and locks a SQLite folder. A command that runs `alongside` a server does neither.
 */
export async function openDatabase(
  { databaseUrl, dataDir }: DatabaseLocation,
  role: 'server' | 'exclusive' | 'alongside',
): Promise<Database> {
  const prepare = role === 'alongside' ? expectCurrentFormat : migrate;
  try {
    if (databaseUrl) {
      const { PostgresDatabase } = await import('./postgres');
      const untimed = await prepareOrClose(new PostgresDatabase(databaseUrl, 0), prepare);
      if (role !== 'server') return untimed;
      await untimed.close();
      return new PostgresDatabase(databaseUrl, SERVING_TIMEOUT);
    }
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await prepareOrClose(
      new SqliteDatabase(sqliteFile(dataDir), role === 'alongside' ? undefined : lockFolder(dataDir)),
      prepare,
    );
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = /certificate/i.test(message) ? `. ${CERTIFICATE_ADVICE}` : '';
    throw new OperatorError(
      `${databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'} cannot be used: ${message || code}${advice}`,
    );
  }
}
