import { LESSONS, columnsIn } from '../src/games/connect4/lessons';
import { play, startGame } from '../src/server/testing/client';
import { SHORT_PHONE, expect, refused, test } from './support/fixtures';

const OPEN_THREE = [0, 3, 0, 2, 6, 4, 5, 1];

test('a blunder is explained and played out, and comes back until it is put right', async ({
  player,
  rival,
}) => {
  const me = await player({ viewport: SHORT_PHONE });
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const roomId = await startGame(self, other);
  await play([self, other], roomId, OPEN_THREE);
  await me.goto(`/replay/${roomId}`);
  const commentary = me.page.locator('[data-commentary]');
  await expect(commentary).toContainText('decided on move 5');
  await me.button('review:showTurningPoint').click();
  await expect(commentary).toContainText('It allows column 5, with two threats at once.');
  await expect(me.page.locator('.match [data-threat]')).toHaveCount(2);
  await me.button('games:line.show').click();
  await expect(me.page.locator('[data-winning]')).toHaveCount(4);
  await me.button('games:line.stop').click();
  await expect(me.pieces).toHaveCount(4);

  await me.link('layout:pages.mistakes.title').click();
  await me.sees('learn:mistakes.left', { left: 1 });
  await me.move(2);
  await me.sees('learn:mistakes.wrong');
  await me.main.locator('a[href^="/replay/"]').click();
  await me.isAt(/replay/);
  await me.page.goBack();
  await me.sees('learn:mistakes.wrong');
  await me.move(4);
  await me.sees('learn:mistakes.rightAtLast');
  await me.page.reload();
  await me.sees('learn:mistakes.resting.title');
});

test('the analysis board plays both sides, steps back, and its address opens the same position', async ({
  guest,
  visitor,
}) => {
  const me = await guest({ language: 'ar' });
  await me.goto('/analysis/connect4?moves=0,3,0,2');
  await me.move(6);
  await me.sees('learn:analysis.winIn', { moves: 2 });
  await me.isAt('/analysis/connect4?moves=0,3,0,2,6');
  await me.button('games:replay.back').click();
  await me.isAt('/analysis/connect4?moves=0,3,0,2');

  const stranger = await visitor();
  await stranger.goto('/analysis/chess?moves=f2f3,e7e5,g2g4.');
  await expect(stranger.man('g4')).toBeVisible();
  await stranger.page.getByRole('button', { name: 'queen to h4, checkmate' }).click();
  await stranger.isAt('/analysis/chess?moves=f2f3,e7e5,g2g4,d8h4');
  await stranger.goto('/analysis/xo?moves=4,4');
  await stranger.sees('learn:analysis.cutShort');
  await expect(stranger.pieces).toHaveCount(1);
  await stranger.button('learn:analysis.signIn').click();
  await expect(stranger.page.getByRole('list', { name: stranger.t('learn:analysis.options') })).toBeVisible();
});

test('a hint asks before it costs the points, and a take-back survives a reload', async ({ guest }) => {
  const me = await guest({ allow: [refused(409)] });
  await me.goto('/games/connect4');
  await me.link('common:modes.computer').click();
  await me.link('games:opponents.chick.name').click();
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await me.button('games:help.hint').click();
  await me.button('games:help.confirm').click();
  await expect(me.page.locator('[data-mark=good]')).toHaveCount(1);
  await me.sees('games:help.terms');
  await me.move(0);
  await expect(me.pieces).toHaveCount(4);
  await me.button('games:help.takeBack').click();
  await expect(me.pieces).toHaveCount(2);
  await expect(me.page.locator('[data-mark]')).toHaveCount(0);
  await me.page.reload();
  await expect(me.pieces).toHaveCount(2);
  await me.move(6);
  await expect(me.piece(5, 6)).toBeVisible();
});

test('a visitor takes a lesson, is helped after a wrong move, and finds it ticked off', async ({
  visitor,
}) => {
  const me = await visitor({ viewport: SHORT_PHONE });
  await me.goto('/learn');
  await me.link('learn:lessons.stacked-threats.title').click();
  async function solve(number) {
    const { from, line } = LESSONS['stacked-threats'][number];
    for (let step = 0; step < line.length; step += 2) {
      await expect(me.pieces).toHaveCount(from.length + step);
      await me.move(columnsIn(line[step])[0]);
    }
    await me.sees(`learn:lessons.stacked-threats.${number}.done`);
  }
  const ticks = me.main.getByRole('img', { name: me.t('learn:done') });
  await me.button('learn:skip').click();
  await solve(1);
  await expect(me.button('learn:nextLesson')).toBeInViewport({ ratio: 1 });
  await me.button('learn:nextLesson').click();
  await me.isAt('/learn/odd-and-even');
  await me.goto('/learn');
  await expect(ticks, 'an exercise was skipped').toHaveCount(0);

  await me.link('learn:lessons.stacked-threats.title').click();
  await me.move(0);
  await me.sees('learn:lessons.stacked-threats.0.hint');
  await solve(0);
  await me.goto('/learn');
  await expect(ticks).toHaveCount(1);
});
