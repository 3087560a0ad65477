import { expect, test } from 'vitest';
import { SECOND } from '../../protocol/constants';
import { play, startGame } from '../testing/client';
import { onEachDatabase } from '../testing/site';

const stateOf = async (player, roomId) => (await player.ask('get-room-state', { roomId })).state;

onEachDatabase((start) => {
  test('a friend may allow a take-back, once, and the clocks stay as they stand', async () => {
    const site = await start();
    const [white, black] = [await site.player(), await site.guest()];
    const roomId = await startGame(white, black, { gameType: 'chess', clock: { initial: 60, increment: 0 } });
    expect((await white.ask('offer-take-back', { roomId })).error).toBe('invalid_move');
    await play([white, black], roomId, ['e2e4', 'e7e5', 'd1h5', 'b8c6']);
    await site.pass(3 * SECOND);
    for (const asker of [white, white, black]) await asker.ask('offer-take-back', { roomId, ply: 4 });
    expect((await white.ask('accept-take-back', { roomId })).error).toBe('stale_move');
    expect(await stateOf(black, roomId)).toMatchObject({ takeBackOffer: 'white', ply: 4 });

    await black.ask('accept-take-back', { roomId, ply: 4 });
    expect((await black.ask('accept-take-back', { roomId, ply: 4 })).error).toBe('stale_move');
    const undone = await white.hears('game-state', ({ takeBacks }) => takeBacks === 1);
    expect(undone).toMatchObject({
      moves: ['e2e4', 'e7e5'],
      currentTurn: 'white',
      clocks: { white: 57_000, black: 60_000 },
    });
    expect(undone.takeBackOffer).toBeUndefined();
    await play([white, black], roomId, ['g1f3', 'b8c6']);
    await black.ask('player-left', { roomId, permanent: true });
    expect((await site.http(`GET /games/${roomId}`)).body.moves).toEqual(['e2e4', 'e7e5', 'g1f3', 'b8c6']);
  });

  test('a request that is turned down waits for another move, and a move ends one', async () => {
    const site = await start();
    const [red, yellow] = [await site.player(), await site.player()];
    const roomId = await startGame(red, yellow);
    await play([red, yellow], roomId, [0, 1, 2]);
    await red.ask('offer-take-back', { roomId });
    await yellow.ask('decline-take-back', { roomId });
    expect((await red.ask('offer-take-back', { roomId })).error).toBe('rate_limited');
    await play([yellow], roomId, [3]);
    await red.ask('offer-take-back', { roomId });
    await play([red], roomId, [4]);
    expect(await stateOf(yellow, roomId)).not.toHaveProperty('takeBackOffer');
    expect((await yellow.ask('accept-take-back', { roomId, ply: 4 })).error).toBe('stale_move');
  });

  test('there is no take-back against a random opponent, or in a game with something hidden', async () => {
    const site = await start();
    const [one, two] = [await site.player(), await site.player()];
    for (const [terms, moves] of [
      [{ kind: 'random' }, [0, 1]],
      [{ gameType: 'memory' }, [0]],
    ]) {
      const roomId = await startGame(one, two, terms);
      await play([one, two], roomId, moves);
      for (const player of [one, two])
        expect((await player.ask('offer-take-back', { roomId })).error).toBe('invalid_move');
      await one.ask('player-left', { roomId, permanent: true });
    }
  });
});
