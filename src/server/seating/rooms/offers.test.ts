import { expect, test } from 'vitest';
import { SECOND } from '../../../protocol/constants';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';
import { updateUser } from '../../people/users/users';

onEachDatabase((start) => {
  async function table(moves, kind = 'random') {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow, { kind });
    await play([red, yellow], roomId, moves);
    return { site, red, yellow, roomId };
  }

  test('no rematch begins with a suspended player, even one whose socket and offer are still there', async () => {
    const { site, red, yellow, roomId } = await table(QUICK_WIN.connect4);
    await yellow.ask('rematch', { roomId });
    await site.app.core.db.transaction((tx) => updateUser(tx, yellow.id, { banned_at: site.clock.now }));
    expect(await red.ask('rematch', { roomId })).toEqual({ success: true, opponentGone: true });
  });

  test('a rematch swaps sides, stays rated and keeps the tally', async () => {
    const { red, yellow, roomId } = await table(QUICK_WIN.connect4);
    expect(await red.ask('rematch', { roomId })).toEqual({ success: true });
    await yellow.hears('rematch-offer', ({ offeredBy }) => offeredBy === red.id);
    expect((await yellow.ask('get-room-state', { roomId })).state.rematchOfferedBy).toBe(red.id);
    const { roomId: next } = await yellow.ask('rematch', { roomId });
    expect(await red.hears('game-state', (state) => state.roomId === next)).toMatchObject({
      status: 'playing',
      myColor: 'yellow',
      rated: true,
      clocks: { red: 300_000 },
      ratings: { yellow: { rating: 1662 } },
      series: { wins: { red: 0, yellow: 1 }, draws: 0 },
    });
    expect((await red.ask('rematch', { roomId })).roomId).toBe(next);
    await play([yellow, red], next, QUICK_WIN.connect4);
    expect((await red.ask('get-room-state', { roomId: next })).state.series.wins).toEqual({
      red: 1,
      yellow: 1,
    });
    expect((await red.http('GET /users/profile')).body.ratings.connect4.games).toBe(2);
    expect((await red.ask('rematch', { roomId })).error, 'only the latest game').toBe('room_finished');
  });

  test('both asking for a rematch at the same instant get one room', async () => {
    const { site, red, yellow, roomId } = await table(QUICK_WIN.connect4, 'private');
    const answers = await Promise.all(
      [red, yellow, red, yellow].map((each) => each.ask('rematch', { roomId })),
    );
    expect(answers.every(({ success }) => success)).toBe(true);
    const rooms = await site.sql.selectFrom('matches').select('id').where('id', '!=', roomId).execute();
    expect(rooms).toHaveLength(1);
    for (const each of [red, yellow])
      await each.hears('game-state', (state) => state.roomId === rooms[0].id && !state.rated);
  });

  test.each([
    ['disconnects', (maker) => maker.close()],
    ['leaves the room', (maker, roomId) => maker.ask('player-left', { roomId })],
    ['opens another room', (maker) => maker.ask('create-room')],
    ['plays the computer', (maker) => maker.ask('start-computer-game', { difficulty: 'easy' })],
  ])('a rematch offer lapses when its maker %s', async (_, act) => {
    const { red, yellow, roomId } = await table(QUICK_WIN.connect4);
    await red.ask('rematch', { roomId });
    await act(red, roomId);
    await yellow.hears('rematch-offer', ({ offeredBy }) => offeredBy === null);
    expect(await yellow.ask('rematch', { roomId })).not.toHaveProperty('roomId');
  });

  test('an offer ends when the other goes, and none is made to someone who has gone', async () => {
    const { red, yellow, roomId } = await table(QUICK_WIN.connect4);
    await red.ask('rematch', { roomId });
    yellow.close();
    await red.hears('rematch-offer', ({ offeredBy }) => offeredBy === null);
    expect(await red.ask('rematch', { roomId })).toEqual({ success: true, opponentGone: true });
  });

  test('no rematch is offered to someone who has left the board, until they are back', async () => {
    const { red, yellow, roomId } = await table(QUICK_WIN.connect4);
    await yellow.ask('player-left', { roomId });
    await yellow.ask('get-room-state', { roomId, peek: true });
    expect(await red.ask('rematch', { roomId })).toEqual({ success: true, opponentGone: true });
    await yellow.ask('get-room-state', { roomId });
    expect(await red.ask('rematch', { roomId })).toEqual({ success: true });
    await red.ask('withdraw-rematch');
    expect(await yellow.ask('rematch', { roomId }), 'withdrawing is not leaving').toEqual({ success: true });
    expect(red.heard('game-over')).toHaveLength(1);
  });

  test('a draw is offered, turned down by word or by a move, and agreed', async () => {
    const { red, yellow, roomId } = await table([0]);
    const offer = async () => (await yellow.ask('get-room-state', { roomId })).state.drawOffer;
    expect((await red.ask('offer-draw', { roomId })).error).toBe('invalid_move');
    await play([yellow], roomId, [1]);
    await red.ask('offer-draw', { roomId });
    await red.ask('offer-draw', { roomId });
    expect(await offer()).toBe('red');
    await yellow.ask('decline-draw', { roomId });
    expect([await offer(), (await red.ask('offer-draw', { roomId })).error]).toEqual([
      undefined,
      'rate_limited',
    ]);

    await play([red], roomId, [2]);
    await red.ask('offer-draw', { roomId });
    await play([yellow], roomId, [3]);
    expect(await offer()).toBeUndefined();
    await Promise.all([red, yellow].map((each) => each.ask('offer-draw', { roomId })));
    expect(await red.hears('game-over')).toMatchObject({
      reason: 'agreement',
      winnerColor: null,
      pointsAwarded: 0,
    });
    expect((await red.http('GET /users/profile')).body).toMatchObject({
      results: { connect4: { draw: 1 } },
      ratings: { connect4: { rating: 1500, games: 1 } },
    });
  });

  test('reactions come from a fixed list, and are throttled', async () => {
    const { site, red, yellow, roomId } = await table([]);
    const react = async (reaction) => (await red.ask('react', { roomId, reaction })).error;
    expect([
      await react('hello there'),
      await react('luck'),
      await react('nice'),
      await react('oops'),
      await react('thanks'),
    ]).toEqual(['invalid_payload', undefined, undefined, undefined, 'rate_limited']);
    await site.pass(10 * SECOND);
    await react('thanks');
    await until(() => yellow.heard('reaction').length === 4);
    expect(yellow.heard('reaction')[0]).toEqual({ roomId, color: 'red', reaction: 'luck' });
  });

  test('a private room chooses its clock, and a win on it is awarded once with a move in flight', async () => {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    for (const clock of [
      { initial: 9, increment: 0 },
      { initial: 3601, increment: 0 },
      { initial: 60, increment: 61 },
      { initial: '60', increment: 0 },
    ]) {
      expect((await red.ask('create-room', { clock })).error).toBe('invalid_payload');
    }
    const plain = await red.ask('create-room');
    const clock = { initial: 10, increment: 2 };
    const { roomId, state } = await red.ask('create-room', { clock });
    expect([roomId === plain.roomId, state.clock, (await red.ask('create-room', { clock })).roomId]).toEqual([
      false,
      clock,
      roomId,
    ]);
    await yellow.ask('join-room', { roomId });
    await play([red, yellow], roomId, [0, 1, 0, 1]);
    await site.pass(12 * SECOND - 1);
    site.clock.now++;
    await Promise.all([
      red.ask('make-move', { roomId, column: 0 }),
      site.runJobs(),
      red.ask('make-move', { roomId, column: 1 }),
    ]);
    expect((await yellow.ask('get-room-state', { roomId })).state).toMatchObject({
      reason: 'clock',
      winner: 'yellow',
      ply: 4,
    });
    expect([yellow.heard('game-over').length, (await yellow.http('GET /auth/me')).body.score]).toEqual([
      1, 5,
    ]);
  });
});
