import Sqlite from 'better-sqlite3';
import { CompiledQuery, sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../testing/client';
import { startOverDays } from '../testing/days';
import { seedOpenGames, seedPlayers } from '../testing/open-games';
import { freePort } from '../testing/services';
import { onEachDatabase } from '../testing/site';

const UNINDEXED = {
  sqlite: sql`select t.name || '.' || k."from" as name
    from sqlite_schema t, pragma_foreign_key_list(t.name) k
    where t.type = 'table' and not exists (
      select 1 from pragma_index_list(t.name) i, pragma_index_info(i.name) c
      where c.seqno = 0 and c.name = k."from")`,
  postgres: sql`select conname as name from pg_constraint k
    where contype = 'f' and connamespace = current_schema()::regnamespace and not exists (
      select 1 from pg_index where indrelid = k.conrelid and indkey[0] = k.conkey[1])`,
};

const OPEN_GAMES = 5000;
const ABOUT_GAMES = /(from|join|update) "?(matches|seats|match_players)\b/;

/** Collects each query about games that reaches a driver, with its latest values. */
function recordQueries() {
  const queries = new Map();
  const record = (owner, method, read) => {
    const original = owner[method];
    vi.spyOn(owner, method).mockImplementation(function (...given) {
      const [text, values] = read(this, ...given);
      if (ABOUT_GAMES.test(text)) queries.set(text, values);
      return original.apply(this, given);
    });
  };
  const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
  for (const method of ['all', 'run'])
    record(statement, method, ({ source }, ...all) => [source, all.flat()]);
  record(pg.Client.prototype, 'query', (_, query, values) => [query.text ?? query, query.values ?? values]);
  onTestFinished(() => vi.restoreAllMocks());
  return queries;
}

/** SQLite keeps no statistics here, so its plans are the same whatever the tables hold. */
function isWideOnSqlite({ detail }, text, values) {
  if (!/^(SCAN|SEARCH) (matches|seats|match_players|other)\b/.test(detail)) return false;
  // An index that is led by the pace has every game over days under one key, so the search must go further.
  if (/\(pace=\?( AND deadline>\?)?\)/.test(detail))
    return !text.includes(`'live'`) && !values.includes('live');
  return !/\((id|user_id|match_id|invitee_id|pace)=|matches_(live|unplayed|solo_unscored)/.test(detail);
}

const stepsIn = (step) => [step, ...(step.Plans ?? []).flatMap(stepsIn)];

/** One player's games are the most that any step may read. A change is only planned, so its rows are estimates. */
function isWideOnPostgres(step) {
  if (!/^(matches|seats|match_players)/.test(step['Relation Name'] ?? step['Index Name'])) return false;
  const rows = (step['Actual Rows'] ?? step['Plan Rows']) + (step['Rows Removed by Filter'] ?? 0);
  return step['Node Type'] === 'Seq Scan' || rows * (step['Actual Loops'] ?? 1) > 200;
}

const WIDE_STEPS = {
  async sqlite(run, text, values) {
    const steps = await run(`explain query plan ${text}`);
    return steps.filter((step) => isWideOnSqlite(step, text, values)).map(({ detail }) => detail);
  },
  async postgres(run, text) {
    const [row] = await run(`explain (format json, analyze ${text.startsWith('select')}) ${text}`);
    const steps = stepsIn(row['QUERY PLAN'][0].Plan);
    return steps.filter(isWideOnPostgres).map((step) => `${step['Node Type']} ${step['Relation Name']}`);
  },
};

/** Does what a site does all day, and then runs every job, after an outage too. */
async function useSite(site, busiest, metricsPort) {
  const [first, second] = [await site.player(), await site.player()];
  for (const route of ['/games/open', '/lobby', '/live-games', '/recent-games', '/friends'])
    expect((await busiest.http(`GET ${route}`)).status).toBe(200);
  await play([first, second], await startGame(first, second, { kind: 'random' }), QUICK_WIN.connect4);
  await play([first, second], await startOverDays(first, second), [3, 3]);
  await first.ask('join-random', { daysPerMove: 3 });
  await play([first, second], await startGame(first, second), [3, 3]);
  await busiest.ask('join-random');
  await (await site.guest()).http('POST /users/delete', {});
  await busiest.http('GET /challenges');
  await fetch(`http://127.0.0.1:${metricsPort}/metrics`);
  await site.pass(6 * SECOND);
  await site.jump(10 * MINUTE);
}

/** PostgreSQL plans by its statistics, so it is given those of a busy site: a history, a crowd, friends and idle guests. */
async function ageSite(db, players, busiest) {
  await db.transaction(async (tx) => {
    await sql`insert into matches (id, game_type, kind, pace, status, version, start, moves, terms, timing, created_at)
      select id || copy, game_type, kind, 'live', 'finished', 1, '', '', '', '', created_at
      from matches, generate_series(1, 2) copy where pace = 'days'`.execute(tx.sql);
    await sql`insert into users (id, friend_code, status, first_name, last_name, language, created_at, active_at)
      select 'idle' || id, 'idle' || id, status, '', '', language, created_at, created_at
      from users where status = 'guest'`.execute(tx.sql);
    const { id: lease_id } = await tx.sql.selectFrom('leases').select('id').executeTakeFirstOrThrow();
    const crowd = players.slice(0, OPEN_GAMES / 20).map((user_id) => ({ user_id, lease_id }));
    await tx.sql.insertInto('presence').values(crowd).execute();
    const friends = crowd.map(({ user_id }) => ({ user_id: busiest.id, other_id: user_id, kind: 'friend' }));
    await tx.sql.insertInto('relations').values(friends).execute();
  });
  await sql`vacuum analyze users, matches, match_players, seats, presence, relations, results`.execute(
    db.read,
  );
}

onEachDatabase((start, database) => {
  test('no job or common request reads past the open games over days', async () => {
    const metricsPort = await freePort();
    const site = await start({ METRICS_PORT: String(metricsPort) });
    const [{ db }, busiest, { now }] = [site.app.core, await site.player(), site.clock];
    const players = await seedPlayers(db, 0.4 * OPEN_GAMES, now);
    await seedOpenGames(db, { count: OPEN_GAMES, players, busiest: busiest.id, now });
    const { games, searches } = (await busiest.http('GET /games/open')).body;
    expect([games.length, searches.length]).toEqual([50, 5]);
    for (const { roomId } of games)
      expect((await site.app.matches.store.read(roomId)).status).toBe('playing');
    const recorded = recordQueries();
    await useSite(site, busiest, metricsPort);
    const queries = [...recorded];
    if (database === 'postgres') await ageSite(db, players, busiest);
    expect(queries.length).toBeGreaterThan(20);
    const wide = [];
    for (const [text, values] of queries) {
      const run = async (query) => (await db.read.executeQuery(CompiledQuery.raw(query, values))).rows;
      for (const step of await WIDE_STEPS[database](run, text, values)) wide.push(`${step}: ${text}`);
    }
    expect(wide).toEqual([]);
  });

  test('every foreign key has an index, so that no deletion scans a table', async () => {
    const { db } = (await start()).app.core;
    expect((await db.transaction((tx) => UNINDEXED[database].execute(tx.sql))).rows).toEqual([]);
  });
});
