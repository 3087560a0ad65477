// Long work is asked of a real server, which is killed in the middle of it. Others then take over, and are asked again.
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from './platform/settings';
import { openDatabase } from './storage/open';
import { createClass } from './testing/classes';
import { PASSWORD, QUICK_WIN, http, play, startGame } from './testing/client';
import { adminOf } from './testing/moderation';
import { startProcess } from './testing/process';
import { startRedis } from './testing/services';
import { DATABASES, emptyDatabase, startSite } from './testing/site';
import { until } from './testing/wait';

const OPPONENTS = 400;
const PUPILS = 40;

/** The player wins one rated game, which is then copied for many opponents. Returns the points that each lost. */
async function beatMany(site, player) {
  const loser = await site.player();
  await play([player, loser], await startGame(player, loser, { kind: 'random' }), QUICK_WIN.connect4);
  return site.app.core.db.transaction(async ({ sql }) => {
    const read = (table, column, value) =>
      sql.selectFrom(table).selectAll().where(column, '=', value).executeTakeFirstOrThrow();
    const [won, lost] = [
      await read('results', 'user_id', player.id),
      await read('results', 'user_id', loser.id),
    ];
    const user = await read('users', 'id', loser.id);
    const rating = await read('ratings', 'user_id', loser.id);
    const match = await read('matches', 'id', won.match_id);
    const ids = Array.from({ length: OPPONENTS - 1 }, (_, at) => `copy${at}`);
    const copy = (table, rowOf) => sql.insertInto(table).values(ids.map(rowOf)).execute();
    await copy('users', (id) => ({ ...user, id, friend_code: id }));
    await copy('ratings', (id) => ({ ...rating, user_id: id }));
    await copy('matches', (id) => ({ ...match, id }));
    await copy('results', (id) => ({ ...won, id: undefined, match_id: id, opponent_id: id }));
    await copy('results', (id) => ({ ...lost, id: undefined, match_id: id, user_id: id }));
    return { before: rating.rating, lost: -lost.rating_change };
  });
}

describe.each(DATABASES)('on %s', (database) => {
  const prepare = async () => startSite(await emptyDatabase(database), { clock: { now: Date.now() } });

  /** `hasBegun` says when to kill the first server. Returns the answers to the repeats, and a reader of tables. */
  async function interrupt(site, [route, request], hasBegun) {
    await site.close();
    const env = { ...site.env };
    if (database === 'postgres') {
      const redis = await startRedis();
      onTestFinished(() => redis.stop());
      env.REDIS_URL = redis.url;
    }
    const db = await openDatabase(readSettings(env), 'alongside');
    onTestFinished(() => db.close());
    const rowsOf = (table, where) =>
      db.read
        .selectFrom(table)
        .selectAll()
        .where(...where)
        .execute();
    async function startServer() {
      const server = await startProcess(env);
      onTestFinished(() => server.stop('SIGKILL'));
      return server;
    }

    const first = await startServer();
    const asked = http(first.origin, route, request).catch(() => null);
    await until(() => hasBegun(rowsOf), 60_000);
    await first.stop('SIGKILL');
    await asked;
    const chores = () => rowsOf('facts', ['name', 'like', 'chore %']);
    const servers = await Promise.all(Array.from({ length: env.REDIS_URL ? 2 : 1 }, startServer));
    const answers = await Promise.all(servers.map(({ origin }) => http(origin, route, request)));
    await until(async () => (await chores()).length === 0, 60_000);
    for (const { output } of servers) expect(output).not.toMatch(/"level":50|ERROR/);
    return { statuses: answers.map(({ status }) => status), rowsOf };
  }

  test('a refund repays and tells each opponent once', async () => {
    const site = await prepare();
    const [admin, cheat] = [await adminOf(site), await site.player()];
    const { before, lost } = await beatMany(site, cheat);
    const body = { reason: 'An engine', refund: true, requestId: 'one-and-the-same-request' };
    const told = (rowsOf) => rowsOf('notifications', ['type', '=', 'ratingRefunded']);
    const { statuses, rowsOf } = await interrupt(
      site,
      [`POST /admin/users/${cheat.id}/suspend`, { token: admin.accessToken, body }],
      async (rows) => (await told(rows)).length > 0,
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
    const ratings = await rowsOf('ratings', ['user_id', '!=', cheat.id]);
    expect(ratings.map(({ rating }) => rating)).toEqual(Array(OPPONENTS).fill(expect.closeTo(before + lost)));
    expect((await told(rowsOf)).map(({ user_id }) => user_id).sort()).toEqual(
      ratings.map(({ user_id }) => user_id).sort(),
    );
    const log = await rowsOf('moderation_log', ['action', '=', 'suspend']);
    expect(log.map(({ detail }) => JSON.parse(detail).refunded)).toEqual([OPPONENTS * lost]);
  });

  test('a deletion leaves none of the player’s results, and all of their opponents’', async () => {
    const site = await prepare();
    const player = await site.player();
    await beatMany(site, player);
    const { statuses, rowsOf } = await interrupt(
      site,
      ['POST /users/delete', { token: player.accessToken, body: { password: PASSWORD } }],
      async (rows) => (await rows('users', ['status', '=', 'deleted'])).length > 0,
    );
    expect(new Set(statuses)).toEqual(new Set([401]));
    expect(await rowsOf('results', ['user_id', '=', player.id])).toEqual([]);
    expect(await rowsOf('results', ['user_id', '!=', player.id])).toHaveLength(OPPONENTS);
  });

  test('a class that is closed leaves no pupil behind', async () => {
    const site = await prepare();
    const { path, teacher } = await createClass(
      site,
      Array.from({ length: PUPILS }, (_, at) => `Layla Haddad ${at}`),
    );
    const erased = (rowsOf) => rowsOf('users', ['status', '=', 'deleted']);
    const { statuses, rowsOf } = await interrupt(
      site,
      [`DELETE ${path}?pupils=erase`, { token: teacher.accessToken }],
      async (rows) => (await erased(rows)).length > 0,
    );
    // Of two requests at once, the later finds no such class.
    expect(statuses.filter((status) => status !== 200 && status !== 404)).toEqual([]);
    expect(await erased(rowsOf)).toHaveLength(PUPILS);
    expect(await rowsOf('groups', ['kind', '=', 'class'])).toEqual([]);
  });
});
