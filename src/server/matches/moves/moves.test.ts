import { expect, test } from 'vitest';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

onEachDatabase((start) => {
  async function table(options) {
    const site = await start();
    const [first, second] = [await site.player(), await site.player()];
    return { site, first, second, roomId: await startGame(first, second, options) };
  }

  test('a Connect 4 win reaches every tab, with game-over once and last', async () => {
    const { site, first, second, roomId } = await table();
    const tab = await site.connect(second.accessToken);
    for (const [ply, column] of QUICK_WIN.connect4.entries()) {
      const mover = [first, second][ply % 2];
      expect(await mover.ask('make-move', { roomId, userId: mover.id, column })).toMatchObject({
        success: true,
      });
    }
    for (const [each, pointsAwarded] of [
      [first, 5],
      [second, 0],
      [tab, 0],
    ]) {
      const { state } = await each.ask('get-room-state', { roomId });
      expect(state).toMatchObject({
        status: 'finished',
        winner: 'red',
        winnerColor: 'red',
        reason: 'line',
        ply: 7,
      });
      expect(state.winningPositions).toEqual([2, 3, 4, 5].map((row) => [row, 0]));
      expect(state.board[5]).toEqual(['red', 'yellow', null, null, null, null, null]);
      expect(each.log.filter(({ event }) => event !== 'notification').slice(-2)).toEqual([
        { event: 'game-state', payload: state },
        {
          event: 'game-over',
          payload: { roomId, winnerColor: 'red', reason: 'line', pointsAwarded, limitReached: false },
        },
      ]);
      expect([each.heard('game-over').length, each.heard('move-made').length]).toEqual([1, 0]);
    }
    expect((await second.ask('make-move', { roomId, column: 3 })).error).toBe('room_finished');
  });

  test('XO takes a row and a column, and also says move-made', async () => {
    const { first, second, roomId } = await table({ gameType: 'xo' });
    expect((await first.ask('make-move', { roomId, row: 0, col: 3 })).error).toBe('invalid_move');
    for (const [ply, cell] of QUICK_WIN.xo.entries()) {
      await [first, second][ply % 2].ask('make-move', { roomId, row: Math.floor(cell / 3), col: cell % 3 });
    }
    expect(first.heard('move-made')[0]).toMatchObject({
      nextTurn: 'O',
      winnerSymbol: null,
      pointsAwarded: 0,
    });
    expect(first.heard('move-made')[4]).toMatchObject({
      updatedBoard: [
        ['X', 'X', 'X'],
        ['O', 'O', null],
        [null, null, null],
      ],
      winnerSymbol: 'X',
      pointsAwarded: 3,
    });
  });

  test('a draw has no winner and gives nothing', async () => {
    const { first, second, roomId } = await table({ gameType: 'xo' });
    await play([first, second], roomId, [0, 1, 2, 4, 3, 5, 7, 6, 8]);
    expect(await second.hears('game-over')).toMatchObject({
      winnerColor: null,
      reason: 'draw',
      pointsAwarded: 0,
    });
    expect((await first.http('GET /users/profile')).body).toMatchObject({ score: 0, badges: [] });
  });

  test('a move that is out of turn, illegal, stale or not yours changes nothing', async () => {
    const { site, first, second, roomId } = await table();
    await play([first, second], roomId, [0, 0, 0, 0, 0, 0]);
    const stranger = await site.player();
    const refusals = [
      [second, { column: 1 }, 'not_your_turn'],
      [first, { column: 0 }, 'invalid_move'],
      [first, { column: 7 }, 'invalid_move'],
      [first, { column: '1' }, 'invalid_payload'],
      [first, {}, 'invalid_payload'],
      [first, { column: 1, ply: 4 }, 'stale_move'],
      [second, { column: 1, userId: first.id }, 'unauthorized'],
      [stranger, { column: 1 }, 'room_not_found'],
    ];
    for (const [who, move, error] of refusals)
      expect(await who.ask('make-move', { roomId, ...move })).toEqual({ success: false, error });
    expect((await first.ask('get-room-state', { roomId })).state.ply).toBe(6);

    second.socket.emit('make-move', { roomId, column: 1 });
    expect(await second.hears('error')).toEqual({ code: 'not_your_turn', message: expect.any(String) });
  });

  test('of moves that race, exactly one is played', async () => {
    const { site, first, roomId } = await table();
    const tab = await site.connect(first.accessToken);
    const answers = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((column) => [first, tab][column % 2].ask('make-move', { roomId, column })),
    );
    expect(answers.filter(({ success }) => success)).toHaveLength(1);
    expect((await tab.ask('get-room-state', { roomId })).state.moves).toEqual([
      answers.findIndex(({ success }) => success),
    ]);
  });

  test.each([
    ['connect4', 'player-left', 5],
    ['xo', 'opponent-left', 3],
  ])('resigning %s tells the one who stays by %s, and scores', async (gameType, event, pointsAwarded) => {
    const { first, second, roomId } = await table({ gameType });
    await play([first, second], roomId, [0, 1]);
    await second.ask('player-left', { roomId, permanent: false });
    expect(first.heard('game-over')).toEqual([]);
    await Promise.all([1, 2].map(() => second.ask('player-left', { roomId, permanent: true })));
    expect(await first.hears(event)).toMatchObject({
      roomId,
      userId: second.id,
      message: expect.any(String),
    });
    expect((await first.http('GET /auth/me')).body.score).toBe(pointsAwarded);
    expect(second.heard(event)).toEqual([]);
  });

  test('leaving before both have moved costs and earns nothing, but the other is told', async () => {
    const { first, second, roomId } = await table();
    await play([first], roomId, [0]);
    await second.ask('player-left', { roomId, permanent: true });
    await first.hears('player-left');
    expect(await first.hears('game-over')).toMatchObject({
      winnerColor: null,
      reason: 'aborted',
      pointsAwarded: 0,
    });
    for (const each of [first, second])
      expect((await each.http('GET /users/profile')).body).toMatchObject({ score: 0, badges: [] });
  });

  test('leaving freely never turns into a resignation, and null means a field was left out', async () => {
    const { first, second, roomId } = await table({ gameType: null });
    await first.ask('make-move', { roomId, column: 0, row: null, ply: null });
    await play([second], roomId, [1]);
    expect((await first.ask('player-left', { roomId, permanent: true, unlessUnderway: true })).error).toBe(
      'stale_move',
    );
    expect((await first.ask('get-room-state', { roomId })).state).toMatchObject({
      status: 'playing',
      ply: 2,
    });
  });

  test('the beacon is always 204, and never resigns', async () => {
    const { site, first, second, roomId } = await table();
    await play([first, second], roomId, [0, 1]);
    const leave = { event: 'player-left', userId: first.id, roomId, permanent: true };
    for (const body of [
      JSON.stringify(leave),
      JSON.stringify({ ...leave, accessToken: first.accessToken }),
      '{',
      'null',
      'x'.repeat(20_000),
    ]) {
      for (const type of ['application/json', 'text/plain', 'image/png']) {
        expect(
          (
            await site.http('POST /connect4-leave', {
              body,
              headers: { 'content-type': type, origin: 'null' },
            })
          ).status,
        ).toBe(204);
      }
    }
    expect((await first.ask('get-room-state', { roomId })).state).toMatchObject({
      status: 'playing',
      away: {},
    });
  });
});
