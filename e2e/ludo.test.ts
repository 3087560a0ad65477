import { ludo } from '../src/games/ludo/rules';
import { expect, test } from './support/fixtures';

const NARROWEST = { width: 320, height: 568 };
const OPTIONS = { variant: 'quick' };

/** Opens a saved offline game in which the player has the second seat and has just rolled. */
async function openWith(me, tokens, roll) {
  const start = { ...ludo.start(Math.random, 0, OPTIONS), tokens, seat: 1 };
  const game = { options: OPTIONS, seat: 1, opponent: 'chick', stage: 'underway', start, moves: [{ roll }] };
  await me.goto('/about');
  await me.page.evaluate((saved) => localStorage.setItem('offline:ludo', saved), JSON.stringify(game));
  await me.goto('/match/offline-ludo');
}

const savedMoves = async (me) => JSON.parse(await me.stored('offline:ludo')).moves;

test('Ludo is played by a tap near a token or by keyboard, and ends with everyone’s rolls', async ({
  visitor,
}) => {
  const me = await visitor({ viewport: NARROWEST, hasTouch: true });
  const token = (number) => me.page.getByRole('button', { name: new RegExp(`^Token ${number}`) });
  const neighbours = [
    [30, -1],
    [1, 2],
  ];

  await openWith(me, neighbours, 2);
  await expect(token(2)).toHaveAccessibleName('Token 2: square 3. Move to square 5. Captures red.');
  const [board, box] = [await me.page.locator('.match-board').boundingBox(), await token(1).boundingBox()];
  expect(box.y).toBeGreaterThan(board.y + board.height / 2);
  await me.page.touchscreen.tap(box.x - 4, box.y + box.height / 2);
  await expect.poll(async () => (await savedMoves(me))[1]).toBe(0);

  await openWith(me, neighbours, 2);
  await token(1).press('ArrowRight');
  await me.page.keyboard.press('Enter');
  await expect(me.announced()).toContainText('token 2 to square 5. Captures red.');

  await openWith(
    me,
    [
      [30, -1],
      [56, 53],
    ],
    3,
  );
  const rolls = me.page.getByRole('table', { name: me.t('ludoBoard:rolls.title') });
  await expect(rolls.getByRole('row', { name: 'You' }).getByRole('cell')).toHaveText([...'0010001']);
});
