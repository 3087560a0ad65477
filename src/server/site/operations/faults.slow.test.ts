import { execFileSync } from 'node:child_process';
import { expect, inject, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { games } from '../../../games';
import { Bots } from '../../platform/workers/bots';
import { Workers } from '../../platform/workers/workers';
import { connect, http, play, signUp, startGame } from '../../testing/client';
import { killUnderLoad } from '../../testing/crash';
import { runDorak, startProcess } from '../../testing/process';
import { startPostgres } from '../../testing/services';
import { DATABASES, emptyDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

async function gameInProcess(env) {
  const site = await startProcess({ CONFIRM_EMAIL: 'off', ...env });
  onTestFinished(() => site.stop());
  const users = [await signUp(site), await signUp(site)];
  const [red, yellow] = await Promise.all(users.map(({ accessToken }) => connect(site.origin, accessToken)));
  const roomId = await startGame(red, yellow, { kind: 'random' });
  await play([red, yellow], roomId, [0, 1]);
  return { site, users, red, yellow, roomId };
}

const healthIs = (site, status) =>
  until(async () => (await http(site.origin, 'GET /health')).status === status);

test.each(DATABASES)(
  'on %s, kill -9 under load loses no acked move and doubles no award',
  async (database) => {
    const { moves, finished, faults } = await killUnderLoad(await emptyDatabase(database), {
      rounds: 3,
      pairs: 8,
    });
    expect(faults).toEqual([]);
    expect(moves).toBeGreaterThan(200);
    expect(finished).toBeGreaterThan(5);
  },
);

test.each(DATABASES)(
  'on %s, SIGTERM answers what it has begun, and lets clients reconnect',
  async (database) => {
    const { site, users, red, roomId } = await gameInProcess(await emptyDatabase(database));
    const reason = new Promise((resolve) => red.socket.on('disconnect', resolve));
    const answer = red.ask('make-move', { roomId, column: 2 }).catch(() => ({ success: false }));
    expect(await site.stop('SIGTERM')).toBe(0);
    expect(await reason).toBe('transport close');

    const next = await startProcess(site.env);
    onTestFinished(() => next.stop());
    const { state } = await (
      await connect(next.origin, users[0].accessToken)
    ).ask('get-room-state', { roomId });
    expect(state).toMatchObject({ status: 'playing', moves: (await answer).success ? [0, 1, 2] : [0, 1] });
  },
);

test('a second server on the same SQLite folder refuses, and says why', async () => {
  const { site } = await gameInProcess();
  const second = runDorak([], { ...site.env, PORT: '0' });
  expect(await second.exited).toBe(1);
  expect(second.output).toMatch(/^dorak: DATA_DIR is in use by another Dorak process.*\n$/);
});

test.runIf(inject('hasPrlimit'))(
  'while the disk takes no more, moves are refused and health says so; then all resumes',
  async () => {
    const { site, red, yellow, roomId } = await gameInProcess();
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${site.child.pid}`, `--fsize=${bytes}:`]);
    limitFiles(0);
    expect(await red.ask('make-move', { roomId, column: 2 })).toEqual({
      success: false,
      error: 'unavailable',
    });
    await healthIs(site, 503);
    limitFiles('unlimited');
    await healthIs(site, 200);
    await play([red], roomId, [3]);
    expect((await yellow.hears('game-state', ({ ply }) => ply === 3)).moves).toEqual([0, 1, 3]);
  },
);

test.runIf(inject('postgresUrl'))(
  'while PostgreSQL is down, moves are refused and health says so; then all resumes, with no time lost',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const site = await startSite({ DATABASE_URL: postgres.url }, { expectErrors: true });
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow, { kind: 'random' });
    await play([red, yellow], roomId, [0, 1]);

    await postgres.stop();
    expect(await red.ask('make-move', { roomId, column: 2 })).toEqual({
      success: false,
      error: 'unavailable',
    });
    expect(await red.http('GET /auth/me')).toMatchObject({ status: 503, body: { code: 'UNAVAILABLE' } });
    await healthIs(site, 503);
    site.clock.now += 10 * MINUTE;
    const { version } = yellow.heard('game-state').at(-1);
    await postgres.start();

    await healthIs(site, 200);
    expect(await yellow.hears('game-state', (state) => state.version > version)).toMatchObject({
      status: 'playing',
      clocks: { red: 300_000 },
      away: {},
    });
    await play([red, yellow], roomId, [3, 3]);
  },
);

test('a bot worker that dies is replaced, and its move is still made', async () => {
  const workers = new Workers();
  onTestFinished(() => workers.close());
  const [bots, claim] = [new Bots(workers, Math.random), { owner: 'test' }];
  await bots.choose('xo', 'chick', games.xo.start(), [], claim);
  await new Promise(setImmediate);
  const thinking = bots.choose('connect4', 'camel', games.connect4.start(), [], claim);
  await workers.engines.piscina.threads[0].terminate();
  expect(games.connect4.legalMoves(games.connect4.start())).toContain(await thinking);
});
