import { expect, test } from 'vitest';
import { onEachDatabase } from '../../testing/site';
import { Ranks } from './ranks';

onEachDatabase((start) => {
  test('ranks are right near the top, where they are counted, and far below, where they are looked up', async () => {
    const { core } = (await start()).app;
    const standings = Array.from({ length: 2600 }, (_, n) => ({
      period: 'test',
      user_id: `u${n}`,
      points: n % 4,
      reached: n,
      ends_at: 2 ** 50,
    }));
    const users = standings.map(({ user_id: id }) => ({
      id,
      status: 'member',
      friend_code: id,
      first_name: '',
      last_name: '',
      language: 'en',
      created_at: 0,
      confirmed_at: 0,
    }));
    await core.db.transaction(async ({ sql }) => {
      await sql.insertInto('users').values(users).execute();
      await sql.insertInto('standings').values(standings).execute();
    });
    const inOrder = standings.toSorted((a, b) => b.points - a.points || a.reached - b.reached);
    const ranks = new Ranks(core);
    for (const index of [0, 649, 650, 1999, 2000, 2001, 2450, 2599])
      expect(await ranks.of(inOrder[index], 'daily', 'test')).toBe(index + 1);
  });
});
