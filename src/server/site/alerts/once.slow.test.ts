// Real processes keep the real time. So the games are begun in the past, by a site in this process, and their
// reminders and deadlines are all due when the processes start.
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../../protocol/constants';
import { readSettings } from '../../platform/settings';
import { openDatabase } from '../../storage/open';
import { connect, http, play } from '../../testing/client';
import { startOverDays } from '../../testing/days';
import { startProcess } from '../../testing/process';
import { startPushService } from '../../testing/push-service';
import { startRedis } from '../../testing/services';
import { emptyDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

const REMINDER = 'Your turn: under 12 hours left';
/** Each of these began two and a half days ago. `told` is what its first and second movers must be pushed. */
const CASES = [
  { kind: 'private', daysPerMove: 3, told: [[REMINDER], []], results: 0 },
  { kind: 'random', daysPerMove: 1, told: [['You lost'], ['You won!']], results: 2 },
  {
    kind: 'private',
    daysPerMove: 1,
    told: [['You lost'], ['Your friend’s time has run out', 'You won!']],
    results: 2,
  },
];

async function beginInThePast(env, service) {
  const site = await startSite(env, { clock: { now: Date.now() - 2.5 * DAY } });
  const games = [];
  for (const each of [...CASES, ...CASES, ...CASES]) {
    const pair = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(...pair, { kind: each.kind, daysPerMove: each.daysPerMove });
    const { state } = await pair[0].ask('get-room-state', { roomId });
    const players = state.myColor === 'red' ? pair : pair.toReversed();
    await play(players, roomId, [0, 1]);
    const devices = [];
    for (const player of players) {
      devices.push(await service.subscribe(player));
      await player.ask('unfollow-room');
    }
    games.push({ ...each, roomId, players, devices });
  }
  await site.close();
  return games;
}

async function asPlayer({ origin }, { refreshToken }) {
  const { accessToken } = (await http(origin, 'POST /auth/refresh-token', { body: { refreshToken } })).body;
  const socket = await connect(origin, accessToken);
  onTestFinished(socket.close);
  return { ...socket, settings: (await http(origin, 'GET /push/settings', { token: accessToken })).body };
}

async function firesOnce(database, serverCount) {
  const service = await startPushService();
  onTestFinished(service.close);
  const env = { ...(await emptyDatabase(database)), PUSH_ORIGINS: service.origin };
  const games = await beginInThePast(env, service);
  const devices = games.flatMap((game) => game.devices);
  if (serverCount > 1) {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    env.REDIS_URL = redis.url;
  }
  const db = await openDatabase(readSettings(env), 'alongside');
  onTestFinished(() => db.close());
  const rowsOf = (table) => db.read.selectFrom(table).selectAll().execute();
  let servers = [];
  const kill = () => Promise.all(servers.map((server) => server.stop('SIGKILL')));
  const start = async () => {
    servers = await Promise.all(Array.from({ length: serverCount }, () => startProcess(env)));
  };
  onTestFinished(kill);
  const untilSent = (count) =>
    until(
      async () =>
        devices.flatMap((each) => each.received).length >= count &&
        (await rowsOf('push_outbox')).length === 0,
      30_000,
    );

  // The servers are killed while they wait for the service, which has accepted nothing.
  for (const device of devices) device.answer = () => new Promise(() => undefined);
  await start();
  await until(() => devices.some(({ received }) => received.length > 0));
  await kill();
  // Their claims are made to run out now, to spare the test a minute's wait.
  await db.transaction(({ sql }) =>
    sql
      .updateTable('push_outbox')
      .set({ due_at: Date.now() - HOUR })
      .execute(),
  );
  for (const device of devices) Object.assign(device, { received: [], answer: () => [201] });
  await start();
  await untilSent(12);

  // Each claim is made twice at once, on every server, and again after another kill.
  const claimed = games.filter(({ kind, daysPerMove }) => kind === 'private' && daysPerMove === 1);
  const keys = new Set();
  async function claimAll() {
    const answers = [];
    for (const { roomId, players } of claimed) {
      const tabs = await Promise.all([...servers, ...servers].map((server) => asPlayer(server, players[1])));
      for (const { settings } of tabs) keys.add(settings.publicKey);
      answers.push(...(await Promise.all(tabs.map((tab) => tab.ask('claim-win', { roomId })))));
    }
    return answers.filter(({ success }) => success).length;
  }
  expect(await claimAll()).toBe(claimed.length);
  await untilSent(18);
  await kill();
  await start();
  expect(await claimAll()).toBe(0);
  await untilSent(18);
  await Promise.all(servers.map((server) => server.stop()));

  expect(keys.size).toBe(1);
  const results = await rowsOf('results');
  for (const game of games) {
    expect(game.devices.map((device) => device.titles())).toEqual(game.told);
    expect(results.filter(({ match_id }) => match_id === game.roomId)).toHaveLength(game.results);
  }
}

test('reminders, deadlines and claims each fire once across kill -9', () => firesOnce('sqlite', 1));

describe.runIf(inject('postgresUrl') && inject('hasRedis'))('on two servers', () => {
  test('reminders, deadlines and claims each fire once across kill -9', () => firesOnce('postgres', 2));
});

test('a service that never answers is left, and tried again later', async () => {
  const service = await startPushService();
  onTestFinished(service.close);
  const site = await startSite({ ...(await emptyDatabase('sqlite')), PUSH_ORIGINS: service.origin });
  const [mover, away] = [await site.guest(), await site.guest()];
  const roomId = await startOverDays(mover, away);
  await away.ask('unfollow-room');
  const device = await service.subscribe(away);
  device.answer = () => new Promise(() => undefined);
  await play([mover], roomId, [3]);
  await site.runJobs();
  device.answer = () => [201];
  await site.jump(HOUR);
  expect(device.titles()).toEqual(['Your turn', 'Your turn']);
});
