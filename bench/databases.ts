import { temporaryFolder } from '../src/server/testing/process';
import { findProgram } from '../src/server/testing/programs';
import { startPostgres } from '../src/server/testing/services';

export const DATABASES = findProgram('initdb') ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/** A new database that syncs every commit to disk, as in production. */
export async function withNewDatabase<T>(
  name: string,
  work: (env: Record<string, string>) => Promise<T>,
): Promise<T> {
  const postgres = name === 'PostgreSQL' ? await startPostgres({ durable: true }) : null;
  try {
    return await work({ DATA_DIR: temporaryFolder(), ...(postgres && { DATABASE_URL: postgres.url }) });
  } finally {
    await postgres?.close();
  }
}
