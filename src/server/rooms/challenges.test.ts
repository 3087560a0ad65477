import { expect, test } from 'vitest';
import { onEachDatabase } from '../testing/site';

onEachDatabase((start) => {
  test('two friends who challenge each other at the same instant always share a room', async () => {
    const site = await start();
    const [one, other] = [await site.player(), await site.player()];
    await other.http(`POST /friend-links/${(await one.http('GET /friends')).body.code}`);
    for (let round = 0; round < 10; round++) {
      const [mine, theirs] = await Promise.all([
        one.ask('challenge', { friendId: other.id }),
        other.ask('challenge', { friendId: one.id }),
      ]);
      expect([mine.success, mine.roomId]).toEqual([true, theirs.roomId]);
      await one.ask('player-left', { permanent: true });
    }
  });
});
