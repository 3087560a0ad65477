import { SHORT_PHONE, expect, test } from './support/fixtures';

/** A trial click would scroll, so this asks what is on top at the element's corners and middle. */
const isUncovered = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [0.15, 0.5, 0.85].every((part) =>
          element.contains(document.elementFromPoint(x + width * part, y + height * part)),
        );
      }),
    )
    .toBe(true);

test('on a phone an offer and the result stay in view, and the switches are in the menu', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player({ viewport: SHORT_PHONE }), await rival()];
  const roomId = await me.createRoom('chess');
  await other.ask('join-room', { roomId });
  await expect(me.heading('games:onlineGame.your_turn')).toBeVisible();
  await expect(me.button('layout:darkTheme', me.page)).toBeHidden();
  await me.button('layout:menu', me.page).click();
  await me.button('layout:darkTheme', me.page).click();
  await expect(me.page.getByRole('button', { name: 'العربية' })).toBeInViewport();
  await me.page.keyboard.press('Escape');

  const field = me.page.getByLabel(me.t('chessBoard:typeMove'));
  await field.fill('e4');
  await field.press('Enter');
  await other.hears('game-state', ({ ply }) => ply === 1);
  await other.ask('make-move', { roomId, move: 'e7e5' });
  await other.ask('offer-take-back', { roomId });
  await me.button('games:takeBack.accept').click();
  await me.sees('games:takeBack.done');
  await other.ask('make-move', { roomId, move: 'c7c5' });
  await expect(me.heading('games:onlineGame.your_turn')).toBeVisible();
  await me.button('games:takeBack.ask').click();
  await other.hears('game-state', ({ takeBackOffer }) => takeBackOffer === 'white');
  await other.ask('decline-take-back', { roomId });
  await me.sees('games:takeBack.declined');
  await me.button('games:draw.offer').click();
  await other.hears('game-state', ({ drawOffer }) => drawOffer);
  await other.ask('decline-draw', { roomId });
  await me.sees('games:draw.declined');
  await other.ask('offer-draw', { roomId });
  const accept = me.button('games:draw.accept');
  await accept.waitFor();
  await expect(me.page.locator('.turn-status p')).toHaveText(me.t('games:draw.received'), { timeout: 2000 });

  await me.page.evaluate(() => scrollTo(0, 0));
  await field.fill('Qh8');
  await field.press('Enter');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await isUncovered(accept);

  await me.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await isUncovered(accept);
  await other.ask('player-left', { roomId, permanent: true });
  await isUncovered(me.page.locator('[data-result] h2'));
});
