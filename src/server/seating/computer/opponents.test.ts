import { expect, test } from 'vitest';
import { GAME_TYPES, games } from '../../../games';
import { ladderOf, opponentAt } from '../../../games/opponents';
import { beatComputer, scriptComputer } from '../../testing/computer';
import { onEachDatabase } from '../../testing/site';

/** Wins at XO along the top row. `beforeWinning` is called with the room's id. */
async function winAtXo(site, player, opponent, beforeWinning) {
  const replies = [3, 4];
  const release = scriptComputer(site, () => replies.shift());
  const { roomId } = await player.ask('start-computer-game', { gameType: 'xo', opponent });
  const inRoom = (ply) => (state) => state.roomId === roomId && state.ply === ply;
  for (const move of [0, 1]) {
    await player.ask('make-move', { roomId, move });
    await player.hears('computer-state', inRoom(2 * move + 2));
  }
  await beforeWinning?.(roomId);
  await player.ask('make-move', { roomId, move: 2 });
  release();
  return player.hears('computer-state', inRoom(5));
}

const winsOf = async (player) => (await player.http('GET /opponents/wins')).body;

onEachDatabase((start) => {
  test('anyone can list the opponents, and each of them can be played at once', async () => {
    const site = await start();
    const guest = await site.guest();
    const { body } = await site.http('GET /opponents');
    expect(Object.keys(body)).toEqual(GAME_TYPES);
    expect(body.connect4).toHaveLength(8);
    for (const { id, level } of body.connect4) {
      const { state } = await guest.ask('start-computer-game', { opponent: id });
      expect(state).toMatchObject({ opponent: id, level, kind: 'computer' });
    }
  });

  test('a level alone still starts a game, and an opponent who does not play the game is refused', async () => {
    const site = await start();
    const player = await site.player();
    const ask = (payload) => player.ask('start-computer-game', { gameType: 'xo', ...payload });
    const { state } = await ask({ difficulty: 'hard' });
    expect(state).toMatchObject({ level: 'hard', opponent: opponentAt(games.xo, 'hard') });
    const stranger = ladderOf(games.connect4).find(({ id }) => !games.xo.ladder[id]).id;
    for (const payload of [{}, { opponent: stranger }, { opponent: 'constructor' }, { difficulty: 'expert' }])
      expect((await ask(payload)).error).toBe('invalid_payload');
    expect((await player.ask('resume-computer-game', { gameType: 'xo' })).state.roomId).toBe(state.roomId);
  });

  test("the opponent's own level decides the points, whatever level is sent with it", async () => {
    const site = await start();
    const player = await site.player();
    const { state } = await player.ask('start-computer-game', { opponent: 'chick', difficulty: 'perfect' });
    expect(state).toMatchObject({ opponent: 'chick', level: 'easy' });
  });

  test('a win ticks the ladder unless it was helped, and a retry keeps its opponent', async () => {
    const site = await start();
    const player = await site.player();
    expect(await winsOf(player)).toEqual({});
    expect((await winAtXo(site, player, 'chick')).award.points).toBe(1);
    const helped = await winAtXo(site, player, 'chick', (roomId) => player.ask('hint', { roomId }));
    expect(helped.award.assisted).toBe(true);
    await beatComputer(site, player, 'connect4', 'medium');
    expect(await winsOf(player)).toEqual({
      xo: { chick: 1 },
      connect4: { [opponentAt(games.connect4, 'medium')]: 1 },
    });
    expect((await player.ask('retry-game', { roomId: helped.roomId, ply: 0 })).state.opponent).toBe('chick');
  });
});
