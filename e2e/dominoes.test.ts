import { dominoes } from '../src/games/dominoes/rules';
import { SHORT_PHONE, expect, test } from './support/fixtures';

test.use({ viewport: SHORT_PHONE });

const tilesOf = ({ page }) => page.locator('[data-tile]');

test('two share a phone by keyboard, and each sees a hand only after asking for it', async ({ guest }) => {
  const me = await guest();
  const { page } = me;
  const deal = [
    [
      [6, 6],
      [5, 3],
      [1, 0],
    ],
    [
      [6, 5],
      [6, 3],
    ],
  ];
  await me.goto('/games/dominoes');
  await page.evaluate(
    (saved) => sessionStorage.setItem('local:dominoes:101', saved),
    JSON.stringify({ start: dominoes.start(Math.random), moves: [{ deal }], wins: [0, 0] }),
  );
  await me.goto('/game/dominoes/local');
  const show = me.button('games:local.showHand');
  await show.focus();

  async function takePhone(number, tiles) {
    await me.sees('games:local.passTo', { number });
    await expect(tilesOf(me)).toHaveCount(0);
    await expect(show).toBeFocused();
    await expect(show).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(tilesOf(me)).toHaveCount(tiles);
    await expect(tilesOf(me).first()).toBeFocused();
  }

  await takePhone(1, 3);
  await page.keyboard.press('Enter');
  await takePhone(2, 2);
  await page.keyboard.press('2');
  await expect(me.announced()).toContainText('Player 2: 6–3. The ends are 6 and 3.');
  await takePhone(1, 2);
  await page.keyboard.press('1');
  // The last tile fits both ends, so the player is asked which.
  await takePhone(2, 1);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Play on the 6' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-hand-end]')).toContainText('+1');
  await expect(me.announced()).toContainText('Pips left: red 1, yellow 0. Points for yellow: 1.');
});
