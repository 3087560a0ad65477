import { expect, test } from 'vitest';
import { QUICK_WIN, play, startGame } from '../../testing/client';
import { reviewOf } from '../../testing/computer';
import { onEachDatabase, startSite } from '../../testing/site';

async function finishedGame(site, gameType, moves) {
  const players = [await site.player(), await site.player()];
  const roomId = await startGame(...players, { gameType });
  await play(players, roomId, moves);
  return { players, roomId };
}

onEachDatabase((start) => {
  test('a review answers 202 until it is ready, is exact, and is kept', async () => {
    const site = await start();
    const { roomId } = await finishedGame(site, 'xo', QUICK_WIN.xo);
    const reader = await site.user();
    const first = await reader.http(`GET /games/${roomId}/review`);
    expect([first.status, first.body]).toEqual([202, { progress: { done: expect.any(Number), total: 5 } }]);
    const moves = [
      { ply: 0, move: 0, before: 'draw', after: 'draw', best: [0, 1, 2, 3, 4, 5, 6, 7, 8] },
      { ply: 1, move: 3, before: 'draw', after: 'loss', best: [4] },
      { ply: 2, move: 1, before: 'win', after: 'win', best: [1, 2, 4] },
      { ply: 3, move: 4, before: 'loss', after: 'loss', best: [2, 4, 5, 6, 7, 8] },
      { ply: 4, move: 2, before: 'win', after: 'win', best: [2] },
    ];
    expect(await reviewOf(reader, roomId)).toMatchObject(moves);

    await site.close();
    const again = await startSite(site.env);
    expect(await again.http(`GET /games/${roomId}/review`, { token: reader.accessToken })).toMatchObject({
      status: 200,
      body: { moves },
    });
  });

  test('a game in progress has no review, its players get none of another, and a resigned one is judged as it stood', async () => {
    const site = await start();
    const earlier = await finishedGame(site, 'xo', QUICK_WIN.xo);
    const { roomId, players } = await finishedGame(site, 'connect4', [2, 3, 0]);
    const refusal = async (user, id) => {
      const { status, body } = await user.http(`GET /games/${id}/review`);
      return [status, body.code];
    };
    expect(await refusal(earlier.players[0], roomId)).toEqual([409, 'GAME_IN_PROGRESS']);
    expect(await refusal(players[0], earlier.roomId)).toEqual([409, 'already_in_game']);
    expect(await refusal(players[0], 'ZZZZZZ')).toEqual([404, 'ROOM_NOT_FOUND']);
    expect((await site.http(`GET /games/${earlier.roomId}/review`)).status).toBe(401);
    expect(await players[0].ask('retry-game', { roomId: earlier.roomId, ply: 1 })).toMatchObject({
      error: 'already_in_game',
    });
    expect(await earlier.players[0].ask('retry-game', { roomId, ply: 1 })).toMatchObject({ success: false });

    await players[1].ask('player-left', { roomId, permanent: true });
    const review = await reviewOf(players[1], roomId);
    expect(review).toHaveLength(3);
    expect(review[0]).toMatchObject({ ply: 0, move: 2, before: 'win', after: 'draw', best: [3] });
  });

  test('trying again takes over the side to move against perfect, scores nothing, and leaves a real game alone', async () => {
    const site = await start();
    const {
      roomId,
      players: [, loser],
    } = await finishedGame(site, 'xo', QUICK_WIN.xo);
    const real = await loser.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
    const before = (await loser.http('GET /users/profile')).body;
    for (const ply of [-1, 5, 6])
      expect((await loser.ask('retry-game', { roomId, ply })).success).toBe(false);

    const { state } = await loser.ask('retry-game', { roomId, ply: 3 });
    expect(state).toMatchObject({
      kind: 'practice',
      level: 'perfect',
      myColor: 'O',
      currentTurn: 'O',
      retryOf: { roomId, ply: 3 },
    });
    const won = await loser.ask('retry-game', { roomId, ply: 2 });
    await loser.ask('make-move', { roomId: won.roomId, move: 4 });
    const { board } = await loser.hears(
      'computer-state',
      (each) => each.roomId === won.roomId && each.ply === 2,
    );
    expect(board[2][2]).toBe('O');

    const last = await loser.ask('retry-game', { roomId, ply: 4 });
    await loser.ask('make-move', { roomId: last.roomId, move: 2 });
    expect((await loser.ask('resume-computer-game', { gameType: 'xo', isRetry: true })).state).toMatchObject({
      winnerColor: 'X',
      myColor: 'X',
    });
    expect((await loser.http('GET /users/profile')).body).toEqual(before);
    expect((await loser.ask('resume-computer-game', { gameType: 'xo' })).state).toMatchObject({
      roomId: real.roomId,
      status: 'playing',
    });
  });
});
