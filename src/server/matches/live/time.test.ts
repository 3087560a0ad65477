import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../protocol/constants';
import { play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

onEachDatabase((start) => {
  async function table(kind, moves = [0, 1]) {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow, { kind });
    await play([red, yellow], roomId, moves);
    const stateOf = async (player) => (await player.ask('get-room-state', { roomId })).state;
    return { site, red, yellow, roomId, stateOf };
  }

  const seesAway = (player, color) => player.hears('game-state', ({ away }) => color in away);
  const nobodyConnected = (site) =>
    until(async () => (await site.sql.selectFrom('presence').selectAll().execute()).length === 0);

  test('clocks start once both have moved, gain 5 seconds a move, and decide the game once', async () => {
    const { site, red, yellow, roomId, stateOf } = await table('random', []);
    await site.pass(20 * SECOND);
    await play([red, yellow], roomId, [0, 1]);
    expect((await stateOf(red)).clocks).toEqual({ red: 300_000, yellow: 300_000 });
    await site.pass(20 * SECOND);
    await play([red], roomId, [2]);
    await site.pass(5 * MINUTE - 1);
    expect(await stateOf(red)).toMatchObject({ status: 'playing', clocks: { red: 285_000, yellow: 1 } });

    site.clock.now += 1;
    const [late] = await Promise.all([yellow.ask('make-move', { roomId, column: 3 }), site.runJobs()]);
    expect(late.error).toBe('room_finished');
    expect(await stateOf(red)).toMatchObject({
      reason: 'clock',
      winner: 'red',
      ply: 3,
      clocks: { yellow: 0 },
    });
    expect(red.heard('game-over')).toHaveLength(1);
    expect((await red.http('GET /auth/me')).body.score).toBe(5);
  });

  test('a random game with no move for 2 minutes is called off', async () => {
    const { site, red, stateOf } = await table('random', [0]);
    await site.pass(2 * MINUTE - 1);
    expect((await stateOf(red)).status).toBe('playing');
    await site.pass(1);
    expect(await red.hears('game-over')).toMatchObject({
      reason: 'aborted',
      winnerColor: null,
      pointsAwarded: 0,
    });
  });

  test('a private room stops being live after a move of 10 minutes', async () => {
    const { site, red, stateOf } = await table('private');
    await site.pass(10 * MINUTE - 1);
    expect((await stateOf(red)).pace).toBeUndefined();
    await site.pass(1);
    expect(await stateOf(red)).toMatchObject({ status: 'playing', pace: 'days' });
  });

  test('a player who is back within the grace keeps the seat, and the grace starts afresh', async () => {
    const { site, red, yellow, roomId, stateOf } = await table('private');
    yellow.close();
    expect((await seesAway(red, 'yellow')).away).toEqual({ yellow: 45_000 });
    await play([red], roomId, [2]);
    await site.pass(44 * SECOND);
    const back = await site.connect(yellow.accessToken);
    expect(await stateOf(back)).toMatchObject({ status: 'playing', moves: [0, 1, 2], away: {} });
    await site.pass(MINUTE);
    await play([back], roomId, [3]);
  });

  test('one who is too late loses, and is told how and why; a tab elsewhere holds no seat', async () => {
    const { site, red, yellow, roomId } = await table('random');
    const elsewhere = await site.connect(yellow.accessToken);
    yellow.close();
    await seesAway(red, 'yellow');
    await site.pass(45 * SECOND);
    expect(await red.hears('game-over')).toMatchObject({
      reason: 'grace',
      winnerColor: 'red',
      pointsAwarded: 5,
    });
    await red.hears('player-left');
    expect(await elsewhere.ask('get-room-state', { roomId })).toMatchObject({
      error: 'room_finished',
      state: { reason: 'grace', winner: 'red' },
    });
    expect((await yellow.http('GET /notifications')).body[0].message).toBe(
      'You lost your Connect 4 game because you were disconnected for too long.',
    );
  });

  test('closing one of two tabs on the game starts no grace', async () => {
    const { site, red, yellow, stateOf } = await table('private');
    await stateOf(await site.connect(yellow.accessToken));
    yellow.close();
    await site.pass(MINUTE);
    expect(await stateOf(red)).toMatchObject({ status: 'playing', away: {} });
  });

  test('the grace does not run until both have moved', async () => {
    const { site, red, yellow, roomId, stateOf } = await table('private', [0]);
    red.close();
    expect((await seesAway(yellow, 'red')).away).toEqual({ red: null });
    await site.pass(2 * MINUTE);
    await play([yellow], roomId, [1]);
    expect(await stateOf(yellow)).toMatchObject({ status: 'playing', away: { red: 45_000 } });
  });

  test('a game that both have left has no winner', async () => {
    const { site, red, yellow, stateOf } = await table('random');
    red.close();
    await seesAway(yellow, 'red');
    await site.pass(10 * SECOND);
    yellow.close();
    await nobodyConnected(site);
    await site.pass(45 * SECOND);
    expect(await stateOf(await site.connect(red.accessToken))).toMatchObject({
      reason: 'abandoned',
      winner: null,
      award: { points: 0 },
    });
  });

  test('time that the service was down counts against nobody, and nobody stays queued through it', async () => {
    const { site, red, yellow, roomId } = await table('random');
    const waiter = await site.player();
    await waiter.ask('join-random');
    yellow.close();
    await seesAway(red, 'yellow');
    await site.pass(40 * SECOND);
    await site.close();

    site.clock.now += HOUR;
    const restarted = await start(site.env, { clock: site.clock });
    const { body } = await restarted.http('POST /auth/refresh-token', {
      body: { refreshToken: red.refreshToken },
    });
    const { state } = await (await restarted.connect(body.accessToken)).ask('get-room-state', { roomId });
    expect(state).toMatchObject({
      status: 'playing',
      moves: [0, 1],
      clocks: { red: 260_000, yellow: 300_000 },
      away: { yellow: 45_000 },
    });
    expect((await (await restarted.player()).ask('join-random')).state.status).toBe('waiting');
  });

  test('a move right after the server itself stood still is neither late nor charged for it', async () => {
    const { site, red, roomId, stateOf } = await table('random');
    site.clock.now += 10 * MINUTE;
    await play([red], roomId, [2]);
    expect(await stateOf(red)).toMatchObject({
      status: 'playing',
      clocks: { red: 305_000, yellow: 300_000 },
      away: {},
    });
  });
});
