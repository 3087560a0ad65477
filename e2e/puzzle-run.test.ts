import { connect4 } from '../src/games/connect4/rules';
import { winningMoves } from '../src/games/tactics';
import { NETWORK_ERRORS, expect, test } from './support/fixtures';

test('a run goes on while its answers are lost, and they count after a reload', async ({ player, rival }) => {
  const me = await player({ allow: NETWORK_ERRORS });
  const self = await rival({ user: me.user });
  const stored = async () => (await self.http('GET /puzzle-run')).body.run;
  await me.goto('/puzzles');
  await me.page.getByRole('tab', { name: me.t('puzzles:tabs.run') }).click();
  await me.button('puzzles:run.start').click();
  await expect(me.page.getByRole('timer')).toBeVisible();
  const [first, second] = (await stored()).puzzles;

  await me.page.route('**/puzzle-run/answers*', (route) => route.abort());
  // The easiest puzzles are wins in one.
  await me.move(winningMoves(connect4, first.start)[0]);
  await me.sees('puzzles:run.waiting');
  await expect(me.pieces).toHaveCount(second.start.flat().filter(Boolean).length);
  expect((await stored()).answers).toEqual([]);

  await me.page.reload();
  await me.page.unroute('**/puzzle-run/answers*');
  await me.sees('puzzles:run.points', { score: 1 });
  await me.button('puzzles:run.end').click();
  await me.sees('puzzles:run.newBest');
  await expect(me.page.getByRole('timer')).not.toContainText('0:00');
  expect(await stored()).toMatchObject({ isOver: true, best: 1 });
});
