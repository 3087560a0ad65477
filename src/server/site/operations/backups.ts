// A backup is a SQLite file, whichever database it came from, so it can be restored into either.
import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '../../operator-error';
import { copyDatabase } from '../../storage/copy';
import { isOutage } from '../../storage/database';
import type { Database } from '../../storage/database';
import { lockFolder } from '../../storage/folder-lock';
import { openDatabase, prepareOrClose, sqliteFile } from '../../storage/open';
import type { DatabaseLocation } from '../../storage/open';
import { SqliteDatabase } from '../../storage/sqlite';
import { newId } from '../../platform/ids';
import { LEASE_LAPSE } from '../../matches';
import { changeBackupRecord } from './backup-record';

type Counts = Record<string, number>;

export async function withDatabase<T>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  const db = await opening;
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}

/**
 * Opens a database that must already exist, so that a mistyped folder does not quietly become a new, empty
 * site.
 */
export function openExisting(
  location: DatabaseLocation,
  role: 'exclusive' | 'alongside' = 'alongside',
): Promise<Database> {
  if (!location.databaseUrl && !existsSync(sqliteFile(location.dataDir))) {
    throw new OperatorError(`DATA_DIR holds no database (${location.dataDir}).`);
  }
  return openDatabase(location, role);
}

async function withScratchFile<T>(beside: string, work: (file: string) => Promise<T>): Promise<T> {
  const file = `${beside}.${newId()}.partial`;
  try {
    return await work(file);
  } finally {
    for (const ending of ['', '-wal', '-shm', '-journal']) rmSync(file + ending, { force: true });
  }
}

/** The backup is good whether or not this works, and a database whose disk is full is the one that most needs one. */
async function noteBackup(location: DatabaseLocation): Promise<void> {
  await withDatabase(openExisting(location), (db) =>
    changeBackupRecord(db, () => ({ madeAt: Date.now() })),
  ).catch(() => undefined);
}

export function backUp(location: DatabaseLocation, file: string): Promise<Counts> {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose a new name.`);
  if (!existsSync(dirname(file))) throw new OperatorError(`The folder ${dirname(file)} does not exist.`);
  return withScratchFile(file, async (partial) => {
    // The backup holds addresses and password hashes, so only its owner may read it.
    writeFileSync(partial, '', { mode: 0o600 });
    const counts = await withDatabase(openExisting(location), async (site) => {
      const backup = await prepareOrClose(new SqliteDatabase(partial, undefined, 'DELETE'));
      return copyDatabase(site, backup).finally(() => backup.close());
    });
    if (!isIntact(partial, counts))
      throw new OperatorError(`${file} did not read back as it was written, so no backup was made.`);
    renameSync(partial, file);
    await noteBackup(location);
    return counts;
  }).catch((error: NodeJS.ErrnoException) => {
    if (!/^(SQLITE_(FULL|IOERR)|ENOSPC)/.test(error.code ?? '')) throw error;
    throw new OperatorError(`${file} could not be written, so no backup was made: ${error.message}.`);
  });
}

/** Says whether a closed file is an undamaged Dorak database whose tables have these numbers of rows. */
function isIntact(file: string, counts: Counts = {}): boolean {
  const db = new Sqlite(file);
  try {
    const isDoraks = db.prepare("select 1 from facts where name = 'format'").get() !== undefined;
    const hasAllRows = Object.entries(counts).every(
      ([table, count]) => db.prepare(`select count(*) from ${table}`).pluck().get() === count,
    );
    return isDoraks && hasAllRows && db.pragma('integrity_check', { simple: true }) === 'ok';
  } catch (error) {
    // A full disk says nothing about the file.
    if (isOutage(error)) throw error;
    return false;
  } finally {
    db.close();
  }
}

function replace(location: DatabaseLocation, source: Database, force: boolean): Promise<Counts> {
  return withDatabase(openDatabase(location, 'exclusive'), async (target) => {
    const { read } = target;
    const alive = read
      .selectFrom('leases')
      .where('released', '=', 0)
      .where('renewed_at', '>', Date.now() - LEASE_LAPSE);
    if (target.dialect === 'postgres' && (await alive.select('id').executeTakeFirst())) {
      throw new OperatorError('A server is using this database. Stop every server first.');
    }
    if (!force && (await read.selectFrom('users').select('id').limit(1).executeTakeFirst())) {
      throw new OperatorError('The database already has accounts. Add --force to replace everything in it.');
    }
    return copyDatabase(source, target);
  });
}

/** A damaged database cannot even be emptied, so it is moved out of the way and kept. */
function setAsideIfDamaged(dataDir: string, force: boolean): void {
  const file = sqliteFile(dataDir);
  const unlock = lockFolder(dataDir);
  try {
    if (!existsSync(file) || isIntact(file)) return;
    if (!force)
      throw new OperatorError(
        'The database in DATA_DIR is damaged. Add --force to set it aside and restore.',
      );
    const kept = `${file}.damaged-${Date.now()}`;
    for (const ending of ['', '-wal', '-shm'])
      if (existsSync(file + ending)) renameSync(file + ending, kept + ending);
  } finally {
    unlock();
  }
}

export function restore(location: DatabaseLocation, file: string, force: boolean): Promise<Counts> {
  if (!existsSync(file)) throw new OperatorError(`${file} does not exist.`);
  mkdirSync(location.dataDir, { recursive: true, mode: 0o700 });
  // A backup from an older release has to be migrated, and that must not change the backup itself.
  return withScratchFile(join(location.dataDir, 'restore'), async (copy) => {
    // A database that was copied by hand has its latest commits in the `-wal` file.
    for (const ending of ['', '-wal'].filter((ending) => existsSync(file + ending))) {
      copyFileSync(file + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    if (!isIntact(copy)) throw new OperatorError(`${file} is damaged, or is not a Dorak backup.`);
    if (!location.databaseUrl) setAsideIfDamaged(location.dataDir, force);
    return withDatabase(prepareOrClose(new SqliteDatabase(copy)), (backup) =>
      replace(location, backup, force),
    );
  });
}

/** The SQLite server has to be stopped, or whatever it stored after the copy would be left behind. */
export function copyToPostgres(location: DatabaseLocation, force: boolean): Promise<Counts> {
  if (!location.databaseUrl)
    throw new OperatorError('DATABASE_URL must name the PostgreSQL database to copy into.');
  return withDatabase(openExisting({ ...location, databaseUrl: null }, 'exclusive'), (source) =>
    replace(location, source, force),
  );
}
