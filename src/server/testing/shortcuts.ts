// Set-up that would be the same for every test is done once in each process, with the real parts.
import { copyFileSync } from 'node:fs';
import { vi } from 'vitest';
import { openDatabase, sqliteFile } from '../storage/open';
import { PASSWORD } from './client';
import { temporaryFolder } from './process';

let migratedFile;

async function migrateOnce() {
  const dataDir = temporaryFolder();
  await (await openDatabase({ dataDir, databaseUrl: null }, 'server')).close();
  return sqliteFile(dataDir);
}

/** Returns settings that name a new copy of a migrated, empty SQLite database. */
export async function migratedSqlite() {
  const dataDir = temporaryFolder();
  migratedFile ??= migrateOnce();
  copyFileSync(await migratedFile, sqliteFile(dataDir));
  return { DATA_DIR: dataDir };
}

const idleThreads = { engines: [], logins: [] };

/** Lends a site the worker threads of a site that has closed. Its queues and limits stay its own. */
export function lendThreads(workers) {
  for (const [kind, idle] of Object.entries(idleThreads)) {
    const threads = idle.pop() ?? workers[kind].start();
    const closed = new AbortController();
    workers[kind].piscina = {
      run: (task, { signal }) => threads.run(task, { signal: AbortSignal.any([signal, closed.signal]) }),
      destroy() {
        closed.abort();
        idle.push(threads);
      },
    };
  }
}

let usualHash;

/** Spares the next sign-up the work of hashing the usual password. */
export async function reuseHashOnce(passwords) {
  usualHash ??= await passwords.hash(PASSWORD, 'tests');
  vi.spyOn(passwords, 'hash').mockResolvedValueOnce(usualHash);
}
