import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../errors';
import type { Settings } from '../settings';
import type { Database } from './database';
import { migrate } from './migrations';
import { PostgresDatabase } from './postgres';
import { SqliteDatabase } from './sqlite';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'dorak.sqlite');

/** Opens the database that the settings name, and brings it up to date. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: Pick<Settings, 'databaseUrl' | 'dataDir'>): Promise<Database> {
  let db: Database | undefined;
  try {
    if (!databaseUrl) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    db = databaseUrl ? new PostgresDatabase(databaseUrl) : new SqliteDatabase(sqliteFile(dataDir));
    await migrate(db);
    return db;
  } catch (error) {
    await db?.close();
    if (error instanceof OperatorError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `${databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'} cannot be used: ${message || code}`,
    );
  }
}
