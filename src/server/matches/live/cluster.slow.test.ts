import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { PASSWORD, QUICK_WIN, connect, newEmail, play, signUp, startGame } from '../../testing/client';
import { scriptComputer } from '../../testing/computer';
import { startMailbox } from '../../testing/mailbox';
import { startProcess } from '../../testing/process';
import { startRelay } from '../../testing/relay';
import { startRedis } from '../../testing/services';
import { emptyDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

async function sharedServices() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return { redis, env: { ...(await emptyDatabase('postgres')), REDIS_URL: redis.url } };
}

/** Two servers that start, and migrate, at the same instant, on one clock. */
async function twoNodes(settings) {
  const { redis, env } = await sharedServices();
  const clock = { now: Date.UTC(2026, 0, 14, 12) };
  const nodes = await Promise.all([1, 2].map(() => startSite({ ...env, ...settings }, { clock })));
  const pass = async (ms, alive = nodes) => {
    for (let left = ms; left > 0; left -= 2000) {
      clock.now += Math.min(left, 2000);
      for (const node of alive) await node.app.jobs[0].run();
    }
    await Promise.all(alive.map((node) => node.runJobs()));
  };
  return { a: nodes[0], b: nodes[1], redis, pass };
}

describe.runIf(inject('postgresUrl') && inject('hasRedis'))('on two nodes', () => {
  test('a move taken back on one node is gone on the other, which had the game in memory', async () => {
    const { a, b } = await twoNodes();
    const player = await a.player();
    const elsewhere = await b.connect(player.accessToken);
    const replies = [3, 4, 5];
    for (const node of [a, b]) scriptComputer(node, () => replies.shift());
    const { roomId } = await player.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
    await player.ask('make-move', { roomId, move: 0 });
    await player.hears('computer-state', ({ ply }) => ply === 2);
    expect((await elsewhere.ask('take-back', { roomId, ply: 2 })).success).toBe(true);
    await elsewhere.ask('make-move', { roomId, move: 8 });
    await elsewhere.hears('computer-state', ({ ply, takeBacks }) => ply === 2 && takeBacks === 1);
    expect((await player.ask('make-move', { roomId, move: 0, ply: 2 })).success).toBe(true);
    expect((await player.hears('computer-state', ({ ply }) => ply === 4)).moves).toEqual([8, 4, 0, 5]);
  });

  test('players who queue on different nodes at the same instant meet, and play to the end', async () => {
    const { a, b } = await twoNodes();
    const players = [await a.player(), await b.player()];
    for (let round = 0; round < 5; round++) {
      const seats = await Promise.all(players.map((player) => player.ask('join-random', { gameType: 'xo' })));
      const [{ roomId }] = seats;
      expect(seats[1].roomId).toBe(roomId);
      await play(seats[0].state.myColor === 'X' ? players : players.toReversed(), roomId, QUICK_WIN.xo);
      for (const player of players) {
        await player.hears('game-over', (over) => over.roomId === roomId);
        expect(player.heard('game-state').findLast((state) => state.roomId === roomId)).toMatchObject({
          ply: 5,
          winner: 'X',
        });
      }
    }
    for (const player of players) {
      await player.hears('notification');
      expect(player.heard('game-over')).toHaveLength(5);
    }
  });

  test('watchers, rematches and challenges cross nodes', async () => {
    const { a, b } = await twoNodes();
    const [red, yellow, watcher] = [await a.player(), await b.player(), await b.player()];
    const roomId = await startGame(red, yellow);
    await watcher.ask('watch-room', { roomId });
    await play([red, yellow], roomId, QUICK_WIN.connect4);
    await watcher.hears('game-state', ({ winner }) => winner === 'red');

    await Promise.all([red, yellow].map((each) => each.ask('rematch', { roomId })));
    const rooms = await Promise.all(
      [red, yellow].map((each) => each.hears('game-state', (state) => state.roomId !== roomId)),
    );
    expect(rooms[0].roomId).toBe(rooms[1].roomId);

    await red.http(`POST /friend-links/${(await watcher.http('GET /friends')).body.code}`);
    expect((await red.http('GET /friends')).body.friends[0].isOnline).toBe(true);
    await watcher.ask('challenge', { friendId: red.id });
    await red.hears('notification', ({ type }) => type === 'challenge');
  });

  test('two tabs on different nodes race to move, and one wins', async () => {
    const { a, b } = await twoNodes();
    const [red, yellow] = [await a.player(), await b.player()];
    const tab = await b.connect(red.accessToken);
    const roomId = await startGame(red, yellow);
    for (let ply = 0; ply < 6; ply += 2) {
      const answers = await Promise.all(
        [red, tab].map((each, column) => each.ask('make-move', { roomId, column })),
      );
      expect(answers.filter(({ success }) => success)).toHaveLength(1);
      await play([yellow], roomId, [6 - ply]);
    }
  });

  test('the grace and the clock see every node, and end a game once', async () => {
    const { a, b, pass } = await twoNodes();
    const [red, yellow] = [await a.player(), await a.player()];
    const roomId = await startGame(red, yellow, { kind: 'random' });
    await play([red, yellow], roomId, [0, 1]);
    yellow.close();
    await red.hears('game-state', ({ away }) => 'yellow' in away);
    const moved = await b.connect(yellow.accessToken);
    await moved.ask('get-room-state', { roomId });
    await pass(5 * MINUTE);
    for (const each of [red, moved])
      expect(await each.hears('game-over')).toMatchObject({ reason: 'clock', winnerColor: 'yellow' });
    expect((await yellow.http('GET /auth/me')).body.score).toBe(5);
  });

  test('no deadline fires for time during which another node may have been down', async () => {
    const { a, b, pass } = await twoNodes();
    const [red, yellow] = [await b.player(), await a.player()];
    const roomId = await startGame(red, yellow, { kind: 'random' });
    await play([red, yellow], roomId, [0, 1]);
    await pass(5 * MINUTE - SECOND);
    await Promise.all(b.app.jobs.map((job) => job.stop()));
    await pass(6 * SECOND, [a]);
    const { state } = await yellow.ask('get-room-state', { roomId });
    expect(state).toMatchObject({ status: 'playing', clocks: { red: 1000 }, away: { red: 45_000 } });
  });

  test('a node that alone has lost the database lets its players go, to reconnect elsewhere', async () => {
    const { env } = await sharedServices();
    const url = new URL(env.DATABASE_URL);
    const relay = await startRelay(Number(url.port));
    onTestFinished(() => relay.close());
    url.port = String(relay.port);
    const healthy = await startSite(env);
    const cutOff = await startSite(
      { ...env, DATABASE_URL: url.href },
      { clock: healthy.clock, expectErrors: true },
    );
    const player = await cutOff.player();
    const reason = new Promise((resolve) => player.socket.on('disconnect', resolve));
    relay.goDown();
    await until(() => healthy.pass(500).then(() => player.socket.disconnected));
    expect(await reason).toBe('transport close');
  });

  test('a match held by a frozen node holds up no other game', async () => {
    const { a, b } = await twoNodes();
    const players = await Promise.all([1, 2, 3, 4].map(() => a.player()));
    const [held, free] = [await startGame(players[0], players[1]), await startGame(players[2], players[3])];
    let waiting;
    await b.app.core.db.transaction(async (tx) => {
      await tx.forUpdate(tx.sql.selectFrom('matches').select('id').where('id', '=', held)).execute();
      waiting = players[0].ask('make-move', { roomId: held, column: 0 });
      await play(players.slice(2), free, [0, 1, 2]);
    });
    expect((await waiting).success).toBe(true);
  });

  test('logout, throttles and the outbox are shared', async () => {
    const mailbox = await startMailbox();
    onTestFinished(() => mailbox.close());
    const { a, b, pass } = await twoNodes({ SMTP_URL: mailbox.url });
    const user = await a.user();
    const { socket } = await b.connect(user.accessToken);
    await user.http('POST /auth/logout');
    await until(() => socket.disconnected);

    const statuses = [];
    const body = { email: newEmail(), password: PASSWORD };
    for (const node of [a, b, a, b, a, b])
      statuses.push((await node.http('POST /auth/login', { body })).status);
    expect(statuses).toEqual([400, 400, 400, 400, 400, 429]);

    mailbox.state.refuseWith = 451;
    await Promise.all(
      [a, b].map((node) => node.http('POST /auth/request-reset-password', { body: { email: user.email } })),
    );
    await pass(0);
    mailbox.state.refuseWith = null;
    await pass(MINUTE);
    expect(mailbox.to(user.email)).toHaveLength(1);
  });

  test('while Redis is down moves are stored and still arrive; when it returns, players are sent the state', async () => {
    const { a, b, redis } = await twoNodes();
    const [red, yellow] = [await a.player(), await b.player()];
    const healthOf = async (node) => (await node.http('GET /health')).body.status;
    const first = await startGame(red, yellow, { gameType: 'xo' });
    await redis.stop();
    await until(async () => (await healthOf(a)) === 'degraded');
    await play([red, yellow], first, QUICK_WIN.xo);
    await yellow.hears('game-over');

    const roomId = await startGame(red, yellow);
    await play([red], roomId, [3]);
    const statesAt = (ply) =>
      yellow.heard('game-state').filter((state) => state.roomId === roomId && state.ply === ply).length;
    await until(() => statesAt(1) === 1);
    await redis.start();
    await until(async () => statesAt(1) > 1 && (await healthOf(a)) === 'ok' && (await healthOf(b)) === 'ok');
    await play([yellow, red], roomId, [3, 3]);
    await until(() => statesAt(3));
    expect(yellow.heard('game-over')).toHaveLength(1);
  });

  test('when a node is killed its players carry on at another, and its queue is emptied', async () => {
    const { env } = await sharedServices();
    const [a, b] = await Promise.all([1, 2].map(() => startProcess({ ...env, CONFIRM_EMAIL: 'off' })));
    onTestFinished(() => Promise.all([a.stop(), b.stop()]));
    const [one, two, waiting] = [await signUp(a), await signUp(a), await signUp(a)];
    const [red, yellow, waiter] = [
      await connect(a.origin, one.accessToken),
      await connect(b.origin, two.accessToken),
      await connect(a.origin, waiting.accessToken),
    ];
    const roomId = await startGame(red, yellow, { kind: 'random' });
    await play([red, yellow], roomId, [0, 1]);
    await waiter.ask('join-random');
    await a.stop('SIGKILL');

    await yellow.hears('game-state', (state) => 'red' in state.away);
    await until(async () => (await yellow.ask('watch-lobby')).lobby.seeks.length === 0);
    const back = await connect(b.origin, one.accessToken);
    await play([back, yellow], roomId, [0, 1, 0, 1, 0]);
    expect(await yellow.hears('game-over')).toMatchObject({ reason: 'line' });
  });
});
