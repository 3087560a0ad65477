// Each folder here was written by a release, with scripts/record-release.js, and never changes.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { TABLES } from '../platform/db/copy';
import { MIGRATIONS } from '../platform/db/migrations';
import { PASSWORD, QUICK_WIN, play } from '../testing/client';
import { reviewOf } from '../testing/computer';
import { readBack, routesOf, runOutsideProgram } from '../testing/outside-program';
import { temporaryFolder } from '../testing/process';
import { DATABASES, emptyDatabase, startSite } from '../testing/site';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'));
const FACTS = 'create table facts (name text primary key, value text not null)';

const schemaOf = (db) => db.prepare('select sql from sqlite_master order by name').pluck().all();
const without = (lines, others) => lines.filter((line) => !others.includes(line));

/** Releases showed a member's whole name to everyone. */
const SHORT_NAMES = { "Basil O'Neil": 'Basil O.', 'Carmen Díaz': 'Carmen D.', 'أمل حسن': 'أمل ح.' };
const withShortNames = (answers) =>
  JSON.parse(JSON.stringify(answers), (_, value) => SHORT_NAMES[value] ?? value);

describe.each(RELEASES)('release %s', (release) => {
  const read = (file) => readFileSync(join(import.meta.dirname, release, file));
  const [api, stored] = ['api.json', 'stored.json'].map((file) => JSON.parse(read(file)));

  function unpack(folder = temporaryFolder()) {
    writeFileSync(join(folder, 'dorak.sqlite'), brotliDecompressSync(read('dorak.sqlite.br')));
    const db = new Sqlite(join(folder, 'dorak.sqlite'));
    const format = Number(db.prepare("select value from facts where name = 'format'").pluck().get());
    const statements = (dialect) => [FACTS, ...MIGRATIONS.slice(0, format).flatMap((each) => each(dialect))];
    const names = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
    const rows = TABLES.filter((table) => names.includes(table)).map((table) => [
      table,
      db.prepare(`select * from ${table}`).all(),
    ]);
    const schema = schemaOf(db);
    db.close();
    return { statements, schema, rows };
  }

  /** On PostgreSQL, the same rows in the release's own tables. */
  async function restored(database) {
    const env = await emptyDatabase(database);
    const { statements, rows } = unpack(database === 'sqlite' ? env.DATA_DIR : undefined);
    if (database === 'sqlite') return { env, rows };
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    for (const statement of statements('postgres')) await client.query(statement);
    for (const [table, each] of rows) {
      const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
      await client.query(insert, [JSON.stringify(each)]);
    }
    for (const table of ['results', 'notifications'])
      await client.query(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
    await client.end();
    return { env, rows };
  }

  test('its migrations have not been edited', () => {
    const { statements, schema } = unpack();
    const db = new Sqlite(':memory:');
    for (const statement of statements('sqlite')) db.exec(statement);
    expect(schemaOf(db)).toEqual(schema);
  });

  test('its routes and events are all still there, and ask for nothing more', async () => {
    const site = await startSite(await emptyDatabase('sqlite'));
    const { offers, demands } = await routesOf(site.origin);
    expect(without(api.offers, offers)).toEqual([]);
    const ofOldRoutes = demands.filter(([route]) => api.offers.includes(route));
    expect(without(ofOldRoutes.map(String), api.demands.map(String))).toEqual([]);
    expect(without(api.shapes, (await runOutsideProgram(site.origin)).shapes)).toEqual([]);
  });

  test.each(DATABASES)('its data opens whole on %s, and play goes on', async (database) => {
    const { env, rows } = await restored(database);
    const site = await startSite(env, { clock: { now: stored.at } });
    const { users, rooms } = stored;
    // The all-time standings of format 1 are worked out from its ledger.
    const isDerived = (row) => row.period === 'all';
    for (const [table, each] of rows.filter(([name]) => !['leases', 'presence', 'facts'].includes(name))) {
      const now = await site.sql.selectFrom(table).selectAll().execute();
      expect(
        now.filter((row) => !isDerived(row)),
        table,
      ).toHaveLength(each.filter((row) => !isDerived(row)).length);
    }
    const allTime = (await site.http('GET /users/leaderboard?period=all')).body;
    for (const { accessToken: token } of users) {
      const { id, score } = (await site.http('GET /auth/me', { token })).body;
      expect(allTime.find(({ userId }) => userId === id)?.score ?? 0).toBe(score);
    }

    for (const [index, user] of users.entries()) {
      const answers = await readBack(site.origin, user, rooms);
      // A game added since brings a badge of its own to work toward.
      const [now, then] = [answers, stored.answers[index]].map((each) => each['/users/profile']);
      now.badgeProgress = now.badgeProgress.filter(({ type }) =>
        then.badgeProgress.some((old) => old.type === type),
      );
      expect(answers).toMatchObject({ ...withShortNames(stored.answers[index]), '/users/profile': then });
      for (const route of ['POST /auth/login', 'POST /auth/refresh-token'])
        expect((await site.http(route, { body: { ...user, password: PASSWORD } })).status).toBe(200);
    }
    const body = { email: stored.deletedEmail, password: PASSWORD };
    expect((await site.http('POST /auth/login', { body })).body.code).toBe('INVALID_CREDENTIALS');
    const reader = { http: (route) => site.http(route, { token: users[2].accessToken }) };
    const moves = await reviewOf(reader, rooms.reviewed);
    expect({ moves }).toMatchObject(stored.review);
    expect(moves.map(({ grade }) => grade)).toContain('blunder');

    const players = await Promise.all(users.slice(0, 2).map(({ accessToken }) => site.connect(accessToken)));
    await play(players, rooms.inProgress, QUICK_WIN.connect4.slice(4));
    expect(await players[0].hears('game-over')).toMatchObject({ winnerColor: 'red', pointsAwarded: 5 });
  });
});
