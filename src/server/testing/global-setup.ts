import { rmSync } from 'node:fs';
import { temporaryFolder } from './process';
import { findProgram, startPostgres } from './services';

/** Missing programs cost a developer some tests, but CI must run them all. */
function has(what, ...programs) {
  if (findProgram(...programs)) return true;
  const news = `${programs[0]} was not found, so the tests on ${what}`;
  if (process.env.CI) throw new Error(`${news} cannot run. Under CI that is a failure.`);
  console.warn(`\nSKIPPED: ${news} are left out. Install ${what} to run them.\n`);
  return false;
}

export default async function setup(project) {
  const folder = (process.env.DORAK_TEST_FOLDER = temporaryFolder());
  const postgres = has('PostgreSQL', 'initdb') ? await startPostgres() : null;
  project.provide('postgresUrl', postgres?.url ?? null);
  project.provide('hasRedis', has('Redis', 'redis-server', 'valkey-server'));
  project.provide('hasCaddy', has('Caddy', 'caddy'));
  project.provide('hasPgBouncer', has('PgBouncer', 'pgbouncer'));
  project.provide('hasOpenSsl', has('OpenSSL', 'openssl'));
  return async () => {
    await postgres?.close();
    rmSync(folder, { recursive: true });
  };
}
