import { SHORT_PHONE, expect, test } from './support/fixtures';

test('a pasted game becomes a tree that can be changed, reloaded, exported and reviewed', async ({
  visitor,
}) => {
  const me = await visitor({ viewport: SHORT_PHONE });
  const { page } = me;
  const moves = page.locator('[data-node]');
  await me.goto('/analysis/chess');
  await me.button('analysis:import.button').click();
  await me.dialog.getByRole('textbox').fill('Look: 1. e4 c5 (1... e5) 2. Nf3 Nf3');
  await me.button('analysis:import.submit').click();
  await expect(me.dialog).toContainText(/Black’s move 2, .Nf3., is not legal/);
  await me.button('analysis:import.openAnyway').click();
  await expect(page.locator('[data-opening]')).toHaveText('Sicilian Defence');
  await expect(me.button('games:replay.back')).toBeInViewport({ ratio: 1 });

  await moves.getByText('e5').click();
  await me.button('analysis:tree.menu').click();
  await me.button('analysis:tree.makeMain').click();
  await me.square('g1').hover();
  await page.mouse.down({ button: 'right' });
  await me.square('f3').hover({ force: true });
  await page.mouse.up({ button: 'right' });
  await me.isAt('/analysis/chess?moves=e2e4,e7e5');
  await page.reload();
  await expect(moves).toHaveText(['1.e4', 'e5', '1…c5', '2.f3']);
  await moves.last().click();
  await page.keyboard.press('Delete');

  await me.goto('/analysis/chess?moves=d2d4');
  await expect(moves).toHaveText(['1.d4']);
  await me.button('analysis:kept.title').click();
  await me.dialog.getByRole('listitem').getByRole('button').first().click();
  await me.button('analysis:export.button').click();
  const download = page.waitForEvent('download');
  await me.button('analysis:export.save').click();
  const file = await (await (await download).createReadStream()).toArray();
  expect(file.join('')).toContain('1. e4 e5 { [%cal Gg1f3] } ( 1... c5 ) *');
  await me.button('common:close').click();
  await me.link('analysis:review').click();
  await me.isAt('/replay/chess?moves=e2e4,e7e5');
});

test('with the pencil on, a finger draws an arrow and moves no piece', async ({ visitor }) => {
  const me = await visitor({ viewport: SHORT_PHONE, hasTouch: true, isMobile: true });
  await me.goto('/analysis/chess');
  await me.button('analysis:draw').tap();
  const touch = await me.page.context().newCDPSession(me.page);
  for (const [type, square] of [
    ['touchStart', 'e2'],
    ['touchMove', 'e3'],
    ['touchMove', 'e4'],
    ['touchEnd'],
  ]) {
    const box = square && (await me.square(square).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await me.button('analysis:export.button').tap();
  const download = me.page.waitForEvent('download');
  await me.button('analysis:export.save').tap();
  const file = await (await (await download).createReadStream()).toArray();
  expect(file.join('')).toContain('{ [%cal Ge2e4] } *');

  await me.page.keyboard.press('Escape');
  await me.page.setViewportSize({ width: 320, height: 568 });
  expect((await me.button('games:replay.back').boundingBox()).width).toBeGreaterThanOrEqual(44);
});
