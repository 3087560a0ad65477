import { expect, test } from 'vitest';
import { MINUTE } from '../../protocol/constants';
import { PASSWORD, play, startGame } from '../testing/client';
import { onEachDatabase } from '../testing/site';
import { until } from '../testing/wait';

/** O allows a fork with its second move, and has no good move after that. */
const FORKED = [0, 4, 8, 2, 6, 3, 7];

const nextFor = (user) =>
  until(async () => {
    const { status, body } = await user.http('GET /mistakes');
    return status === 200 && body;
  }, 50_000);

onEachDatabase((start) => {
  test('a blunder comes back until it is put right at the first try, and again if it is repeated', async () => {
    const site = await start();
    const [winner, loser] = [await site.player(), await site.player()];
    const lose = async () =>
      play([winner, loser], await startGame(winner, loser, { gameType: 'xo' }), FORKED);
    await lose();
    await lose();
    expect(await nextFor(winner)).toEqual({ left: 0, mistake: null });
    const { left, mistake } = await nextFor(loser);
    expect([left, mistake]).toMatchObject([1, { gameType: 'xo', ply: 3, move: 2 }]);

    const attempt = (move, user = loser) => user.http(`POST /mistakes/${mistake.id}`, { move });
    expect([(await attempt(1, winner)).status, (await attempt(4)).status]).toEqual([404, 400]);
    expect((await attempt(6)).body).toEqual({ isRight: false, comesBack: true });
    expect((await attempt(1)).body).toEqual({ isRight: true, comesBack: true, best: [1, 3, 5, 7] });
    expect(await nextFor(loser)).toEqual({ left: 1, mistake: null });

    await site.jump(10 * MINUTE);
    expect((await nextFor(loser)).mistake.id).toBe(mistake.id);
    for (let sent = 0; sent < 2; sent++)
      expect((await attempt(7)).body).toMatchObject({ isRight: true, comesBack: false });
    expect(await nextFor(loser)).toEqual({ left: 0, mistake: null });

    await site.jump(1000);
    await lose();
    expect((await nextFor(loser)).mistake.id).toBe(mistake.id);
    expect((await attempt()).body).toEqual({ isRight: false, comesBack: true, best: [1, 3, 5, 7] });
    expect((await loser.http('GET /users/export')).body.mistakes).toMatchObject([
      { ply: 3, isSolved: false },
    ]);
    await loser.http('POST /users/delete', { password: PASSWORD });
    expect(await site.sql.selectFrom('mistakes').selectAll().execute()).toEqual([]);
  });
});
