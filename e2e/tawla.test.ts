import { backgammon } from '../src/games/backgammon/rules';
import { nextToChoose } from '../src/server/testing/tables';
import { SHORT_PHONE, expect, test } from './support/fixtures';

test.use({ viewport: SHORT_PHONE });

test('two share a phone, and play by tap, by drag and by keyboard', async ({ guest }) => {
  const me = await guest();
  const { page } = me;
  await me.goto('/games/backgammon');
  const length = page.getByRole('combobox', { name: me.t('games:options.matchTo.label') });
  const variant = page.getByRole('combobox', { name: me.t('games:options.variant.label') });
  await length.selectOption('5');
  await variant.selectOption('thirtyOne');
  await expect(length.locator('option')).toHaveText(['One game', 'To 31 points']);
  await expect(length).toHaveValue('1');
  await variant.selectOption('standard');

  await page.evaluate(
    (saved) => sessionStorage.setItem('local:backgammon:standard:1', saved),
    JSON.stringify({ start: backgammon.start(Math.random), moves: [{ roll: [6, 5] }], wins: [0, 0] }),
  );
  await me.goto('/game/backgammon/local');
  await expect(page.getByText('Shesh besh', { exact: true })).toBeVisible();
  const point = (number) => page.locator(`[data-point="${number}"]`);
  const holds = (number, contents) =>
    expect(point(number)).toHaveAccessibleName(new RegExp(`^Point ${number}: ${contents}\\.`));
  const [confirm, undo] = [me.button('backgammonBoard:confirm'), me.button('backgammonBoard:undo')];

  await point(13).click();
  await holds(7, 'White 1');
  await expect(confirm).toBeDisabled();
  await undo.click();
  await me.button('backgammonBoard:swap').click();
  await point(13).click();
  await holds(8, 'White 4');
  await undo.click();

  // One drag plays both dice, by the only way that is open.
  await point(24).dragTo(point(13));
  await holds(13, 'White 6');
  await undo.click();

  await point(13).focus();
  await page.keyboard.press('6');
  await holds(7, 'White 1');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(confirm).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(me.announced()).toContainText('Player 1: 13 to 7, 13 to 8.');
  await expect(page.locator('[data-pips="white"]')).toHaveText('Pips 156');
  await expect(page.locator('[data-source]:focus')).toHaveAccessibleName(/Black/);
  await expect(page.locator('[data-arrived]')).toHaveCount(2);
  // White sits at the bottom of the board, so on a wide screen the lower card is White's.
  await expect(page.locator('.match-seat').last()).toContainText('Player 1');
});

test('a half-made turn outlasts a lost connection and a reload, and resigning warns of the whole match', async ({
  playerBehindRelay,
  rival,
}) => {
  const { me, relay } = await playerBehindRelay();
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const request = { gameType: 'backgammon', options: { variant: 'mahbousa', matchTo: 3 } };
  const { roomId } = await self.ask('create-room', request);
  await other.ask('join-room', { roomId });
  let next = await nextToChoose([self, other], roomId);
  while (next.player !== self || !next.state.underway) {
    const [move] = backgammon.legalMoves(next.state.position);
    const { ply } = await next.player.ask('make-move', { roomId, move });
    next = await nextToChoose([self, other], roomId, ply);
  }

  await me.goto(`/match/${roomId}`);
  const source = me.page.locator('[data-source]').first();
  const [confirm, undo] = [me.button('backgammonBoard:confirm'), me.button('backgammonBoard:undo')];
  const pips = me.page.locator('[data-pips="white"]');
  await source.click();
  await expect(undo).toBeVisible();
  const halfMade = await pips.innerText();
  relay.goDown();
  await expect(undo).toBeHidden();
  await other.ask('offer-draw', { roomId });
  relay.restore();
  await me.sees('games:draw.received');
  await expect(undo).toBeVisible();
  await expect(pips).toHaveText(halfMade);
  await me.page.reload();
  await expect(undo).toBeVisible();
  await expect(pips).toHaveText(halfMade);

  while (await confirm.isDisabled()) await source.click();
  await confirm.click();
  await nextToChoose([self, other], roomId, next.state.ply + 1);
  await me.button('games:resign.action').click();
  await me.sees('backgammonBoard:resignsMatch');
});
