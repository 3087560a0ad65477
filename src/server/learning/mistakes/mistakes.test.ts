import { expect, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { PASSWORD, play, startGame } from '../../testing/client';
import { reviewOf } from '../../testing/computer';
import { emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

/** O allows a fork with its second move, and has no good move after that. */
const FORKED = [0, 4, 8, 2, 6, 3, 7];

const nextFor = (user) =>
  until(async () => {
    const { status, body } = await user.http('GET /mistakes');
    return status === 200 && body;
  }, 50_000);

test('a chess blunder is explained by its answer, and its puzzle has the review’s solution', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const players = [await site.player(), await site.player()];
  const [white] = players;
  const roomId = await startGame(...players, { gameType: 'chess' });
  await play(players, roomId, 'e2e4 e7e5 d1h5 b8c6 h5e5 c6e5'.split(' '));
  await white.ask('player-left', { roomId, permanent: true });
  const { grade, why, better } = (await reviewOf(white, roomId))[4];
  expect([grade, why]).toMatchObject([
    'blunder',
    { kind: 'lostGround', reply: 'c6e5', tactic: { theme: 'hanging', won: 'q' } },
  ]);
  const { mistake } = await nextFor(white);
  const attempt = async (move) => (await white.http(`POST /mistakes/${mistake.id}`, { move })).body;
  for (const move of ['h5e5', 'h5f7']) expect((await attempt(move)).isRight).toBe(false);
  expect(await attempt(better[0])).toMatchObject({ isRight: true, best: better, tactic: why.tactic });
});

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
