import { expect, test } from 'vitest';
import { AVATARS } from '../../../protocol/avatars';
import { BOARD_STYLES, UNLOCKS } from '../../../protocol/unlocks';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

onEachDatabase((start) => {
  test('a newcomer can choose the first twelve avatars, and nothing else whatever score they claim', async () => {
    const guest = await (await start()).guest();
    const choose = async (look) => (await guest.http('PUT /users/profile', { ...look, score: 1000 })).body;
    for (const avatar of AVATARS.slice(0, 12))
      expect(await choose({ avatar })).toMatchObject({ avatar, score: 0 });
    for (const look of [
      ...AVATARS.slice(12).map((avatar) => ({ avatar })),
      ...BOARD_STYLES.map((boardStyle) => ({ boardStyle })),
    ])
      expect((await choose(look)).code).toBe('NOT_UNLOCKED');
    expect((await choose({ boardStyle: 'bee' })).code).toBe('VALIDATION_FAILED');
    expect(UNLOCKS.map(({ points }) => points)).toEqual(
      UNLOCKS.map(({ points }) => points).sort((a, b) => a - b),
    );
  });

  test('a win says what it unlocked, which then stays with the account and costs nothing', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    const unlocked = [];
    for (let game = 0; game < 4; game++) {
      const roomId = await startGame(winner, loser);
      await play([winner, loser], roomId, QUICK_WIN.connect4);
      unlocked.push((await winner.ask('get-room-state', { roomId })).state.award.unlocks);
    }
    expect(unlocked).toEqual([['bee'], ['berry'], ['elephant'], undefined]);

    const choose = async (look) => (await winner.http('PUT /users/profile', look)).body;
    await choose({ avatar: 'elephant' });
    await choose({ boardStyle: 'berry' });
    expect((await choose({ avatar: 'bee', boardStyle: 'sea' })).code).toBe('NOT_UNLOCKED');
    const login = await site.http('POST /auth/login', { body: { email: winner.email, password: PASSWORD } });
    expect(login.body).toMatchObject({ avatar: 'elephant', boardStyle: 'berry', score: 20 });
    expect(await choose({ boardStyle: null })).not.toHaveProperty('boardStyle');
  });
});
