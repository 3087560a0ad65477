import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { readSettings } from '../platform/settings';
import { QUICK_WIN, play, startGame } from '../testing/client';
import { runDorak, temporaryFolder } from '../testing/process';
import { makeCertificate, startPgBouncer, startPostgres } from '../testing/services';
import { startSite } from '../testing/site';
import { openDatabase } from './open';

async function administer(statement) {
  const client = new pg.Client(inject('postgresUrl'));
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function newDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  return { name, url: inject('postgresUrl').replace(/postgres$/, name) };
}

describe.runIf(inject('postgresUrl'))('PostgreSQL', () => {
  test('one refused write retires every connection to a former primary', async () => {
    const { name, url } = await newDatabase();
    const db = await openDatabase(readSettings({ DATABASE_URL: url }), 'server');
    onTestFinished(() => db.close());
    const several = (work) => Promise.all(Array.from({ length: 8 }, work));
    const write = () =>
      db.transaction((tx) => tx.sql.insertInto('facts').values({ name: randomUUID(), value: '' }).execute());

    // Connections made meanwhile stay read-only, while new ones can write: just what a failover leaves.
    await administer(`alter database ${name} set default_transaction_read_only = on`);
    await several(() => sql`select 1`.execute(db.read));
    await administer(`alter database ${name} reset default_transaction_read_only`);
    await expect(write()).rejects.toMatchObject({ code: '25006' });
    await several(write);
  });

  test.runIf(inject('hasPgBouncer'))('behind PgBouncer a site migrates, plays and is backed up', async () => {
    const bouncer = await startPgBouncer((await newDatabase()).url);
    onTestFinished(() => bouncer.close());
    const site = await startSite({ DATABASE_URL: bouncer.url });
    const players = [await site.player(), await site.player()];
    await play(players, await startGame(...players), QUICK_WIN.connect4);
    expect(await players[1].hears('game-over')).toMatchObject({ winnerColor: 'red' });
    const { rows } = await site.app.core.db.transaction((tx) =>
      sql`show idle_in_transaction_session_timeout`.execute(tx.sql),
    );
    expect(Object.values(rows[0])).toEqual(['8s']);
    const backup = runDorak(['backup', join(temporaryFolder(), 'backup')], site.env);
    await backup.exited;
    expect(backup.output).toContain('accounts: 2, matches: 1');
  });

  test.runIf(inject('hasOpenSsl'))(
    'an unknown certificate is refused, with two cures that work',
    async () => {
      const certificate = makeCertificate();
      const postgres = await startPostgres({ certificate });
      onTestFinished(() => postgres.close());
      const open = async (query) =>
        (await openDatabase(readSettings({ DATABASE_URL: `${postgres.url}?${query}` }), 'server')).close();
      await expect(open('sslmode=require')).rejects.toThrow(/sslrootcert=FILE, or use sslmode=no-verify/);
      await open(`sslmode=verify-full&sslrootcert=${certificate.file}`);
      await open('sslmode=no-verify');
    },
  );
});
