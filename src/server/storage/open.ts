import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../../protocol/constants';
import { OperatorError } from '../operator-error';
import type { Database } from './database';
import { lockFolder } from './folder-lock';
import { expectCurrentFormat, migrate } from './migrate';
import { PostgresDatabase } from './postgres';
import { SqliteDatabase } from './sqlite';

/** These are the settings `DATABASE_URL` and `DATA_DIR`. The folder is used only when there is no URL. */
export interface Location {
  databaseUrl: string | null;
  dataDir: string;
}

/** While serving, a database that is silent for this long counts as down. */
const SERVING_PATIENCE = 8 * SECOND;

const CERTIFICATE_ADVICE =
  'Even sslmode=require checks the certificate: add sslrootcert=FILE, or use sslmode=no-verify.';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'dorak.sqlite');

export async function prepared(db: Database, prepare = migrate): Promise<Database> {
  try {
    await prepare(db);
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}

/**
 * Opens the database that the settings name.
 * A `server` or a `replacement` migrates it, and has a SQLite folder to itself. A `visitor` may work beside a server.
 */
export async function openDatabase(
  { databaseUrl, dataDir }: Location,
  role: 'server' | 'replacement' | 'visitor',
): Promise<Database> {
  const prepare = role === 'visitor' ? expectCurrentFormat : migrate;
  try {
    if (databaseUrl) {
      const patient = await prepared(new PostgresDatabase(databaseUrl, 0), prepare);
      if (role !== 'server') return patient;
      await patient.close();
      return new PostgresDatabase(databaseUrl, SERVING_PATIENCE);
    }
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await prepared(
      new SqliteDatabase(sqliteFile(dataDir), role === 'visitor' ? undefined : lockFolder(dataDir)),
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
