import { expect, inject, test } from 'vitest';
import { QUICK_WIN, connect, http, play, signUp } from '../../testing/client';
import { startProcess } from '../../testing/process';
import { startRedis } from '../../testing/services';
import { DATABASES, emptyDatabase, startSite } from '../../testing/site';
import { createTournament, gamesOn, playOut, seatedIn } from '../../testing/tournaments';
import { until } from '../../testing/wait';

test.concurrent.for(DATABASES)(
  'on %s it carries on after kill -9 in each phase',
  { timeout: 120_000 },
  async (database, { onTestFinished }) => {
    let server = await startProcess({ ...(await emptyDatabase(database)), CONFIRM_EMAIL: 'off' });
    const { origin } = server;
    const players = [];
    onTestFinished(() => (players.forEach((player) => player.close()), server.stop()));
    for (let at = 0; at < 8; at++) {
      const { id, accessToken: token } = await signUp(server);
      players.push({
        id,
        token,
        http: (route, body) => http(origin, route, { body, token }),
        ...(await connect(origin, token)),
      });
    }
    async function crash() {
      await server.stop('SIGKILL');
      server = await startProcess(server.env);
      for (const player of players) Object.assign(player, await connect(origin, player.token));
    }
    const [host] = players;
    const cup = await createTournament(host, { rounds: 2 });
    const roundOn = () =>
      until(async () => ((games) => games.length === 4 && games)(gamesOn(await cup.read())), 30_000);

    for (const player of players) await cup.ask(player, 'join');
    await crash();

    // The server is killed while the round is being seated.
    cup.ask(host, 'start').catch(() => undefined);
    await Promise.any(
      players.map(({ socket }) => new Promise((resolve) => socket.once('game-state', resolve))),
    );
    await crash();

    const first = await roundOn();
    for (const game of first) await play(seatedIn(game, players), game.roomId, QUICK_WIN.xo.slice(0, 4));
    await crash();

    // It is killed again with results still uncounted, and so in the pause between rounds.
    await Promise.all(first.map((game) => play(seatedIn(game, players), game.roomId, QUICK_WIN.xo.slice(4))));
    await crash();

    await Promise.all((await roundOn()).map((game) => playOut(game, players)));
    await crash();

    await until(async () => (await cup.read()).status === 'finished');
    const { games, standings } = await cup.read();
    expect(games.map(({ round, result }) => `${round} ${result}`)).toEqual([
      ...Array(4).fill('1 win'),
      ...Array(4).fill('2 win'),
    ]);
    expect(standings.map(({ score }) => score)).toEqual([2, 2, 1, 1, 1, 1, 0, 0]);
  },
);

test.runIf(DATABASES.includes('postgres') && inject('hasRedis'))(
  'two servers pair each round once',
  async ({ onTestFinished }) => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const env = { ...(await emptyDatabase('postgres')), REDIS_URL: redis.url };
    const first = await startSite(env);
    const sites = [first, await startSite(env, { clock: first.clock })];
    const players = await Promise.all(Array.from({ length: 12 }, (_, at) => sites[at % 2].guest()));
    const host = await first.user();
    const cup = await createTournament(host, {
      rounds: 3,
      startsAt: new Date(first.clock.now + 2000).toISOString(),
    });
    await Promise.all(players.map((player) => cup.ask(player, 'join')));
    expect(new Set((await cup.read()).standings.map(({ name }) => name)).size).toBe(12);

    for (let round = 1; round <= 3; round++) {
      for (let step = 0; step < 5; step++) {
        first.clock.now += 2000;
        await Promise.all(sites.map((site) => site.runJobs()));
      }
      const games = gamesOn(await cup.read());
      expect(games.map((game) => game.round)).toEqual(Array(6).fill(round));
      await Promise.all(games.map((game) => playOut(game, players)));
    }
    await Promise.all(sites.map((site) => site.runJobs()));
    const views = await Promise.all(sites.map(async (site) => (await site.http(`GET ${cup.path}`)).body));
    expect(views[0]).toEqual({ ...views[1], status: 'finished' });
    expect(await first.sql.selectFrom('matches').select('id').execute()).toHaveLength(18);
    for (const player of players) await until(() => player.heard('game-over').length === 3);
  },
);

test.each(DATABASES)('on %s an arena gets back the time for which the service was down', async (database) => {
  const site = await startSite(await emptyDatabase(database));
  const [host, other] = [await site.player(), await site.player()];
  const cup = await createTournament(host, { format: 'arena', minutes: 5 });
  for (const player of [host, other]) await cup.ask(player, 'join');
  await cup.ask(host, 'start');
  await site.pass(20_000);
  const expected = { status: 'running', timeLeft: 280_000 };

  // The process is frozen for longer than the arena lasts, and the scheduler is the first to wake.
  site.clock.now += 600_000;
  for (const job of site.app.jobs.toReversed()) await job.run();
  expect(await cup.read()).toMatchObject(expected);

  await site.close();
  const restarted = await startSite(site.env, { clock: { now: site.clock.now + 600_000 } });
  await restarted.runJobs();
  expect((await restarted.http(`GET ${cup.path}`)).body).toMatchObject(expected);
});
