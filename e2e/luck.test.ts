import { readFileSync } from 'node:fs';
import { playAndResign } from '../src/server/testing/backgammon';
import { SHORT_PHONE, expect, test } from './support/fixtures';

test('a review of tawla tells play from luck, steps by turns, and leads to a retry with a hint', async ({
  player,
  rival,
}) => {
  // The dice are real, so the game may run long before they offer a blunder.
  test.slow();
  const me = await player({ viewport: SHORT_PHONE });
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const roomId = await playAndResign(other, self);
  await me.goto(`/replay/${roomId}`);
  const commentary = me.page.locator('[data-commentary]');
  await expect(commentary).toContainText(/^You.* played .*(rolled|dice)/);
  await expect(me.link('games:analyse')).toHaveCount(0);

  const download = me.page.waitForEvent('download');
  await me.text('games:replay.download_mat').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('0 point match');

  await me.button('games:replay.first').click();
  for (const number of [1, 2]) {
    await me.button('games:replay.forward').click();
    await expect(me.page.getByRole('heading', { name: `Move ${number} of` })).toBeVisible();
  }
  await me.page.locator('[data-move=blunder]').first().click();
  await expect(commentary).toContainText('Better:');
  await expect(me.page.locator('[data-mark]')).toHaveCount(2);

  await me.button('review:retry').click();
  await me.sees('games:practice');
  await me.button('games:help.hint').click();
  await expect(me.page.locator('[data-mark=good]')).toHaveCount(1);
  await expect(me.button('games:help.takeBack')).toHaveCount(0);
});
