// Each folder here was written by a release, with scripts/record-release.js, and never changes.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { TOTP } from 'otpauth';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { games } from '../../../games';
import { boardOf } from '../../../games/game';
import { TOURNAMENT_TIMES } from '../../../protocol/tournaments';
import { MIGRATIONS } from '../migrate';
import { PASSWORD, QUICK_WIN, play } from '../../testing/client';
import { reviewOf } from '../../testing/computer';
import { temporaryFolder } from '../../testing/process';
import { DATABASES, emptyDatabase, startSite } from '../../testing/site';
import { gamesOn, seatedIn } from '../../testing/tournaments';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'));
const FACTS = 'create table facts (name text primary key, value text not null)';

const schemaOf = (db) => db.prepare('select sql from sqlite_master order by name').pluck().all();

/** Releases showed a member's whole name to everyone. */
const SHORT_NAMES = { "Basil O'Neil": 'Basil O.', 'Carmen Díaz': 'Carmen D.', 'أمل حسن': 'أمل ح.' };
const withShortNames = (answers) =>
  JSON.parse(JSON.stringify(answers), (_, value) => SHORT_NAMES[value] ?? value);

describe.each(RELEASES)('release %s', (release) => {
  const read = (file) => readFileSync(join(import.meta.dirname, release, file));
  const stored = JSON.parse(read('stored.json'));

  function unpack(folder = temporaryFolder()) {
    writeFileSync(join(folder, 'dorak.sqlite'), brotliDecompressSync(read('dorak.sqlite.br')));
    const db = new Sqlite(join(folder, 'dorak.sqlite'));
    const format = Number(db.prepare("select value from facts where name = 'format'").pluck().get());
    const statements = (dialect) => [FACTS, ...MIGRATIONS.slice(0, format).flatMap((each) => each(dialect))];
    const tables = "select name from sqlite_master where type = 'table' and name not like 'sqlite%'";
    const rows = db
      .prepare(tables)
      .pluck()
      .all()
      .map((table) => [table, db.prepare(`select * from ${table}`).all()]);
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
    // This lets the tables be filled in any order. SQLite has already checked their references.
    await client.query('set session_replication_role = replica');
    for (const [table, each] of rows) {
      const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
      await client.query(insert, [JSON.stringify(each)]);
    }
    const numbered = await client.query(
      "select table_name from information_schema.columns where table_schema = current_schema and is_identity = 'YES'",
    );
    for (const { table_name: table } of numbered.rows)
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

  test.each(DATABASES)('its data opens whole on %s, and play goes on', async (database) => {
    const { env, rows } = await restored(database);
    const site = await startSite(env, { clock: { now: stored.at } });
    const { users, rooms } = stored;
    // Format 1's all-time standings are worked out from its ledger, and its reviews from their games.
    const isDerived = (row) =>
      row.period === 'all' || (row.moves?.includes('"best"') && !/"options"|"estimate"/.test(row.moves));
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
      const answers = {};
      for (const route of Object.keys(stored.answers[index]))
        answers[route] = (await site.http(`GET ${route}`, { token: user.accessToken })).body;
      // Releases gave a game's first board as `start`, and it is now a part of `startPosition`.
      for (const game of Object.values(answers).filter((answer) => answer.startPosition))
        game.start = boardOf(games[game.gameType], game.startPosition);
      // A game added since brings a badge of its own to work toward, and the games' order has changed.
      const [now, then] = [answers, stored.answers[index]].map((each) => each['/users/profile']);
      now.badgeProgress = then.badgeProgress.map((old) =>
        now.badgeProgress.find(({ type }) => type === old.type),
      );
      expect(answers).toMatchObject({ ...withShortNames(stored.answers[index]), '/users/profile': then });
      for (const route of ['POST /auth/login', 'POST /auth/refresh-token'])
        expect((await site.http(route, { body: { ...user, password: PASSWORD } })).status).toBe(200);
    }
    const body = { email: stored.deletedEmail, password: PASSWORD };
    expect((await site.http('POST /auth/login', { body })).body.code).toBe('INVALID_CREDENTIALS');
    const reader = { http: (route) => site.http(route, { token: users[2].accessToken }) };
    const moves = await reviewOf(reader, rooms.reviewed);
    expect((await reader.http(`GET /games/${rooms.reviewed}/review`)).body).toMatchObject(stored.review);
    expect(moves.map(({ grade }) => grade)).toContain('blunder');

    const players = await Promise.all(users.slice(0, 2).map(({ accessToken }) => site.connect(accessToken)));
    await play(players, rooms.inProgress, QUICK_WIN.connect4.slice(4));
    expect(await players[0].hears('game-over')).toMatchObject({ winnerColor: 'red', pointsAwarded: 5 });
  });

  // The first release had no guests, tournaments, moderation, chess or words.
  if (stored.guests)
    describe.each(DATABASES)('on %s', (database) => {
      async function reopen() {
        const site = await startSite((await restored(database)).env, { clock: { now: stored.at } });
        const clientOf = async ({ id, accessToken: token }) => ({
          id,
          read: async (route) => (await site.http(`GET ${route}`, { token })).body,
          ...(await site.connect(token)),
        });
        const guests = await Promise.all(stored.guests.map(clientOf));
        return { site, guests, admin: await clientOf(stored.moderation.admin) };
      }

      test('its guests play on at chess and words', async () => {
        const { guests } = await reopen();
        for (const [index, gameType] of ['chess', 'words'].entries()) {
          const [roomId, pair] = [stored.guestGames[index], guests.slice(4 + 2 * index)];
          expect(await pair[0].read('/auth/me')).toMatchObject({ id: pair[0].id, isGuest: true });
          const { state } = await pair[0].ask('find-my-room');
          expect(state).toMatchObject({ roomId, gameType, status: 'playing', underway: true });
          const [move] = games[gameType].legalMoves(state.position);
          const mover = pair[state.currentTurn === state.myColor ? 0 : 1];
          expect(await mover.ask('make-move', { roomId, move })).toMatchObject({
            success: true,
            ply: state.ply + 1,
          });
        }
      });

      test('its bot makes the move that it was thinking about', async () => {
        const { admin } = await reopen();
        const { state: resumed } = await admin.ask('resume-computer-game', { gameType: 'chess' });
        // The bot may have moved before its player is back.
        const state =
          resumed.ply === 2 ? resumed : await admin.hears('computer-state', ({ ply }) => ply === 2);
        expect(state).toMatchObject({
          roomId: stored.computerGame,
          level: 'expert',
          currentTurn: state.myColor,
        });
      });

      test('its finished tournament keeps its standings, and the other goes on to its next round', async () => {
        const { site, guests, admin } = await reopen();
        const { finished, running, standings } = stored.tournaments;
        expect(await admin.read(`/tournaments/${finished}`)).toMatchObject({ status: 'finished', standings });

        const read = () => admin.read(`/tournaments/${running}`);
        for (const game of gamesOn(await read()))
          await play(seatedIn(game, guests), game.roomId, QUICK_WIN.xo.slice(4));
        await site.runJobs();
        await site.pass(TOURNAMENT_TIMES.betweenRounds);
        const rounds = (await read()).games.map(({ round, result }) => `${round} ${result}`);
        expect(rounds.sort()).toEqual(['1 win', '1 win', '2 null', '2 null']);
      });

      test('its report, its suspension and its second factor still hold', async () => {
        const { site, admin } = await reopen();
        expect(await admin.read('/admin/reports')).toMatchObject([
          { userId: stored.users[0].id, reports: [{ reason: 'cheating', roomId: stored.rooms.reviewed }] },
        ]);
        const logIn = (email, code) =>
          site.http('POST /auth/login', { body: { email, password: PASSWORD, code } });
        expect((await logIn(stored.moderation.suspendedEmail)).body).toMatchObject({
          code: 'ACCOUNT_BANNED',
          suspension: { reason: 'Stalling in games' },
        });

        const { email, secret } = stored.secondFactor;
        expect((await logIn(email)).body.code).toBe('SECOND_FACTOR_REQUIRED');
        // The code of the recording's own half minute has been used.
        const code = new TOTP({ secret }).generate({ timestamp: site.clock.now + 30_000 });
        expect((await logIn(email, code)).status).toBe(200);
      });
    });
});
