import { expect, test } from 'vitest';
import { startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

onEachDatabase((start) => {
  test('a game that was carried on offline can never score, whatever its browser claims', async () => {
    const site = await start();
    const [player, stranger] = [await site.player(), await site.player()];
    const { roomId } = await player.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
    await player.ask('make-move', { roomId, move: 4 });
    await player.hears('computer-state', (state) => state.ply === 2);
    expect(await stranger.ask('abandon-computer-game', { roomId })).toMatchObject({
      error: 'room_not_found',
    });

    const claim = { roomId, result: 'win', points: 10 };
    expect(await player.ask('abandon-computer-game', claim)).toEqual({ success: true });
    expect(await player.ask('abandon-computer-game', claim)).toEqual({ success: true });
    const { state } = await player.ask('resume-computer-game', { gameType: 'xo' });
    expect(state).toMatchObject({ reason: 'abandoned', winnerColor: null });
    expect(await player.ask('make-move', { roomId, move: 0 })).toMatchObject({ error: 'room_finished' });
    expect(
      (await player.http('POST /game-sessions', { gameId: 'xo', result: 'win', score: 10 })).status,
    ).toBe(409);
    expect((await player.http('GET /auth/me')).body.score).toBe(0);
    expect((await player.http('GET /opponents/wins')).body).toEqual({});
  });

  test('a game against a person cannot be left in this way', async () => {
    const site = await start();
    const [first, second] = [await site.player(), await site.player()];
    const roomId = await startGame(first, second);
    expect(await first.ask('abandon-computer-game', { roomId })).toMatchObject({ error: 'invalid_move' });
  });
});
