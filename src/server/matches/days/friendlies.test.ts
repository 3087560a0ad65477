import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../protocol/constants';
import { play, startGame } from '../../testing/client';
import { openGamesOf, peek, startOverDays } from '../../testing/days';
import { onEachDatabase } from '../../testing/site';

/** Starts a live private game with no clock, in which both have moved and the second player has gone. */
async function leftAlone(site) {
  const [me, friend] = [await site.guest(), await site.guest()];
  const roomId = await startGame(me, friend);
  await play([me, friend], roomId, [3, 3]);
  friend.close();
  await me.hears('game-state', ({ away, underway }) => underway && 'yellow' in away);
  return { me, friend, roomId };
}

onEachDatabase((start) => {
  test('a friend who has gone loses only if the win is claimed, after the grace', async () => {
    const site = await start();
    const { me, roomId } = await leftAlone(site);
    await site.pass(44 * SECOND);
    expect((await me.ask('claim-win', { roomId })).error).toBe('stale_move');
    await site.pass(60 * SECOND);
    expect(await peek(me, roomId)).toMatchObject({ status: 'playing', friendly: true, away: { yellow: 0 } });
    const answers = await Promise.all([me.ask('claim-win', { roomId }), me.ask('claim-win', { roomId })]);
    expect(answers.map(({ error }) => error).sort()).toEqual(['room_finished', undefined]);
    expect(await peek(me, roomId)).toMatchObject({ reason: 'grace', winner: 'red', award: { points: 5 } });
    expect([me.heard('game-over').length, me.heard('player-left').length]).toEqual([1, 1]);
  });

  test('a friend who is back cannot be claimed against', async () => {
    const site = await start();
    const { me, friend, roomId } = await leftAlone(site);
    await site.pass(60 * SECOND);
    await (await site.connect(friend.accessToken)).ask('get-room-state', { roomId });
    expect((await me.ask('claim-win', { roomId })).error).toBe('stale_move');
  });

  test.each(['by itself', 'on request'])(
    'it becomes a game over days %s, and frees the live seat',
    async (how) => {
      const site = await start();
      const { me, friend, roomId } = await leftAlone(site);
      if (how === 'on request')
        for (let sent = 0; sent < 2; sent++) await me.ask('continue-later', { roomId });
      else await site.pass(10 * MINUTE);
      expect(await me.hears('game-state', ({ pace }) => pace)).toMatchObject({
        status: 'playing',
        daysPerMove: 3,
        away: {},
      });
      expect((await me.ask('find-my-room')).state).toBeNull();
      expect((await me.ask('claim-win', { roomId })).error).toBe('stale_move');

      await me.ask('make-move', { roomId, move: 0 });
      await me.hears('game-state', ({ ply }) => ply === 3);
      expect((await openGamesOf(site, friend)).games).toMatchObject([{ roomId, isMyTurn: true }]);
    },
  );

  test('an invite that is taken while its sender sleeps waits for them', async () => {
    const site = await start();
    const [host, friend] = [await site.guest(), await site.guest()];
    const { roomId } = await host.ask('create-room');
    await host.ask('unfollow-room');
    await site.pass(11 * MINUTE);
    await friend.ask('join-room', { roomId });
    await site.pass(9 * MINUTE);
    expect((await peek(friend, roomId)).pace).toBeUndefined();
    await site.pass(MINUTE);
    expect((await openGamesOf(site, host)).games).toMatchObject([{ roomId, isMyTurn: true }]);
  });

  test('Memory cannot be put off, so it is abandoned unless it is claimed', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startGame(me, friend, { gameType: 'memory' });
    for (let state = await peek(me, roomId); !state.underway; state = await peek(me, roomId)) {
      const mover = state.currentTurn === state.myColor ? me : friend;
      await mover.ask('make-move', { roomId, move: state.ply });
    }
    friend.close();
    await me.hears('game-state', ({ away }) => 'yellow' in away);
    expect((await me.ask('continue-later', { roomId })).error).toBe('invalid_move');
    await site.pass(10 * MINUTE + 4 * SECOND);
    expect(await peek(me, roomId)).toMatchObject({ reason: 'abandoned', winner: null });
  });

  test('when days run out, the other may give more time or claim, and the late friend may still move', async () => {
    const site = await start();
    const [me, friend] = [await site.guest(), await site.guest()];
    const roomId = await startOverDays(friend, me);
    await play([friend, me], roomId, [3, 3]);
    await site.jump(DAY / 2);
    await me.ask('give-time', { roomId });
    expect((await me.ask('claim-win', { roomId })).error).toBe('stale_move');
    await site.jump(DAY / 2);
    expect(await peek(me, roomId)).toMatchObject({ status: 'playing', turnLeft: 0 });

    await friend.ask('give-time', { roomId });
    expect((await friend.ask('claim-win', { roomId })).error).toBe('stale_move');
    expect((await peek(me, roomId)).turnLeft).toBe(0);
    await me.ask('give-time', { roomId });
    expect((await peek(me, roomId)).turnLeft).toBe(DAY);

    await site.jump(2 * DAY);
    await play([friend, me], roomId, [0, 0]);
    await site.jump(DAY);
    await me.ask('claim-win', { roomId });
    expect(await peek(me, roomId)).toMatchObject({ reason: 'clock', winner: 'yellow' });
  });

  test('it is abandoned 30 days after its days have run out', async () => {
    const site = await start();
    const [me, friend] = [await site.player(), await site.player()];
    const roomId = await startOverDays(friend, me);
    await play([friend, me], roomId, [3, 3]);
    const stored = () => site.sql.selectFrom('matches').select('reason').executeTakeFirst();
    await site.jump(31 * DAY - 1);
    expect(await stored()).toEqual({ reason: null });
    await site.jump(1);
    expect(await stored()).toEqual({ reason: 'abandoned' });
  });
});
