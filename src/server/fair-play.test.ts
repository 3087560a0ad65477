import { expect, test } from 'vitest';
import { FIRST_MOVE_LIMIT, SECOND } from '../protocol/constants';
import { QUICK_WIN, play, startGame } from './testing/client';
import { playUpToWinningMove, reviewOf } from './testing/computer';
import { onEachDatabase } from './testing/site';

const quit = (player, roomId, more) => player.ask('player-left', { roomId, permanent: true, ...more });
const stateOf = async (player, roomId) => (await player.ask('get-room-state', { roomId })).state;

onEachDatabase((start) => {
  async function pair() {
    const site = await start();
    return { site, red: await site.player(), yellow: await site.player() };
  }

  test('once a rated deal has been shown, leaving or never moving loses', async () => {
    const { site, red, yellow } = await pair();
    const left = await startGame(red, yellow, { gameType: 'nim', kind: 'random' });
    expect(await stateOf(yellow, left)).toMatchObject({ binding: true, underway: false });
    expect((await quit(yellow, left, { unlessUnderway: true })).error).toBe('stale_move');
    await quit(yellow, left);
    expect(await stateOf(yellow, left)).toMatchObject({
      winner: 'red',
      reason: 'resign',
      award: { rating: { change: -162 } },
    });

    const idle = await startGame(red, yellow, { gameType: 'nim', kind: 'random' });
    await site.pass(FIRST_MOVE_LIMIT);
    expect(await stateOf(red, idle)).toMatchObject({ winner: 'yellow', reason: 'clock' });

    for (const terms of [{ gameType: 'nim' }, { gameType: 'memory', kind: 'random' }]) {
      const free = await startGame(red, yellow, terms);
      await quit(yellow, free);
      expect((await stateOf(red, free)).reason).toBe('aborted');
    }
  });

  test.each([
    ['red', 'yellow'],
    ['yellow', null],
  ])('if both leave a rated deal unplayed and %s goes first, the winner is %s', async (first, winner) => {
    const { site, red, yellow } = await pair();
    const roomId = await startGame(red, yellow, { gameType: 'nim', kind: 'random' });
    for (const each of first === 'red' ? [red, yellow] : [yellow, red]) {
      await each.ask('unfollow-room');
      await site.pass(5 * SECOND);
    }
    await site.pass(FIRST_MOVE_LIMIT);
    expect(await stateOf(red, roomId)).toMatchObject({ status: 'finished', winner });
  });

  test('a rematch of a game that was called off keeps the sides', async () => {
    const { red, yellow } = await pair();
    const roomId = await startGame(red, yellow, { kind: 'random' });
    await quit(yellow, roomId);
    await red.ask('rematch', { roomId });
    expect((await yellow.ask('rematch', { roomId })).state.myColor).toBe('yellow');
  });

  test('whoever keeps calling games off waits before the next search, and their opponents do not', async () => {
    const { site, red, yellow } = await pair();
    for (let game = 0; game < 2; game++) await quit(yellow, await startGame(red, yellow, { kind: 'random' }));
    await play([red], await startGame(red, yellow, { kind: 'random' }), [3]);
    await site.pass(FIRST_MOVE_LIMIT);
    expect(await yellow.ask('join-random')).toEqual({
      success: false,
      error: 'rate_limited',
      limit: 'call-offs',
      retryAfter: 30 * SECOND,
    });
    expect((await red.ask('join-random')).success).toBe(true);
    await site.pass(30 * SECOND);
    expect((await yellow.ask('join-random')).state.status).toBe('playing');
  });

  test.each([
    ['a review', (me, roomId) => reviewOf(me, roomId)],
    ['a retry', (me, roomId) => me.ask('retry-game', { roomId, ply: 0 })],
    ['a move in an earlier retry', (me, _, retry) => me.ask('make-move', { roomId: retry, move: 4 })],
  ])('after %s the open computer game of that kind scores nothing', async (_, getHelp) => {
    const { site, red, yellow: me } = await pair();
    const roomId = await startGame(red, me, { gameType: 'xo' });
    await play([red, me], roomId, QUICK_WIN.xo);
    const retry = (await me.ask('retry-game', { roomId, ply: 0 })).roomId;
    const { win } = await playUpToWinningMove(site, me, 'xo');
    const open = async () => (await me.ask('resume-computer-game', { gameType: 'xo' })).state;

    expect([
      (await me.http(`GET /games/${roomId}/review?unlessScoring=true`)).body.code,
      (await me.ask('retry-game', { roomId, ply: 0, unlessScoring: true })).error,
      (await me.ask('make-move', { roomId: retry, move: 4, unlessScoring: true })).error,
    ]).toEqual(Array(3).fill('scored_game_open'));
    expect((await open()).assisted).toBeUndefined();

    await getHelp(me, roomId, retry);
    await me.ask('make-move', { roomId: (await open()).roomId, move: win });
    expect(await open()).toMatchObject({ winner: 'X', award: { points: 0, assisted: true, badges: [] } });
    expect((await me.http('GET /auth/me')).body.score).toBe(0);
  });
});
