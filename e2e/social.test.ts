import { QUICK_WIN, play, startGame } from '../src/server/testing/client';
import { PHONE, expect, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

const said = ({ page }) => page.locator('[data-said]');

test('two players react in their own languages, agree a draw, and play a rated rematch with sides swapped', async ({
  player,
  ownSite,
}) => {
  const site = await ownSite();
  const [first, second] = [await player({ site }), await player({ site, language: 'ar', viewport: PHONE })];
  await first.findOpponent('xo');
  await expect(first.main).toContainText(/Waiting for 0:0\d.*Rated/);
  await second.findOpponent('xo');
  await playInTurn([first, second], [4, 0]);

  await first.button('games:reactions.luck').click();
  await expect(said(second)).toHaveText(second.t('games:reactions.luck'));
  const [bubble, name] = await Promise.all(
    [said(second), second.page.locator('[data-player=X] bdi')].map((each) => each.boundingBox()),
  );
  expect(bubble.y).toBeGreaterThanOrEqual(name.y + name.height);
  await first.button('games:reactions.mute').click();
  await second.button('games:reactions.thanks').click();
  await expect(said(second).last()).toHaveText(second.t('games:reactions.thanks'));
  await second.button('games:draw.offer').click();
  await first.sees('games:draw.received');
  await expect(said(first).filter({ hasText: 'Thanks' })).toHaveCount(0);
  await first.button('games:draw.accept').click();
  await second.sees('games:result.agreement_draw');

  await first.button('games:rematch.offer').click();
  await first.button('games:rematch.withdraw').click();
  await second.sees('games:rematch.lapsed');
  await second.button('games:rematch.offer').click();
  await first.button('games:rematch.accept').click();
  await playInTurn([second, first], QUICK_WIN.xo);
  await expect(first.dialog).toContainText(/Rating.*−\d+.*You 0, opponent 1, drawn 1/);

  await second.goto('/leaderboard');
  await second.button('personality:leaderboard.toRatings').click();
  await second.page.getByRole('tab', { name: 'إكس أو' }).click();
  await expect(second.page.getByRole('row').nth(1)).toContainText(/أنت.*16\d\dمبدئي/);
});

test('a private room chooses its clock and is shared every way', async ({ site, player, rival }) => {
  const me = await player();
  await me.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await me.openRoomForm('connect4', 'create');
  await me.field('games:clockChoice.initial').selectOption('3 minutes');
  await me.field('games:clockChoice.increment').selectOption('2 seconds');
  await me.button('games:room.createAction').click();
  const roomId = await me.page.locator('output').innerText();
  const link = `${site.origin}/join/${roomId}?lng=en`;
  await me.button('common:share.sendInvite').click();
  expect(await me.page.evaluate(() => window.shared.url)).toBe(link);
  expect(await me.link('layout:share.messaging').getAttribute('href')).toContain(encodeURIComponent(link));
  await me.button('common:share.qr').click();
  await expect(me.dialog.getByRole('img')).toBeVisible();
  await me.dismiss();

  expect((await (await rival()).ask('join-room', { roomId })).state.clock).toEqual({
    initial: 180,
    increment: 2,
  });
  await expect(me.page.getByRole('timer')).toHaveText(['3:00', '3:00']);
});

test('a friend link makes friends, a challenge chooses its game and side and arrives on any page, and a block ends it @main', async ({
  player,
  rival,
}) => {
  const [me, friend] = [
    await player({ details: { firstName: 'Host' } }),
    await player({ details: { firstName: 'Guest' } }),
  ];
  await me.goto('/friends');
  await friend.goto(`/friend/${(await (await rival({ user: me.user })).http('GET /friends')).body.code}`);
  await friend.button('personality:friends.add').click();
  await friend.link('layout:nav.about', friend.header).click();
  await expect(me.main.getByRole('listitem')).toContainText('Guest O.Online');

  await me.page.getByRole('button', { name: /^Challenge/ }).click();
  for (const name of ['XO', 'My friend']) await me.page.getByRole('radio', { name }).check();
  await me.button('games:challenge.send').click();
  await friend.button('layout:challenge.accept').click();
  await playInTurn([friend, me], QUICK_WIN.xo);

  await friend.main.getByRole('link', { name: 'Host O.' }).click();
  await expect(friend.main).toContainText('You won1Drawn0You lost0');
  await friend.page.getByRole('button', { name: /^Block/ }).click();
  await friend.button('personality:friends.block', friend.dialog).click();
  await friend.sees('personality:friends.blockDone');
  await me.goto('/friends');
  await me.sees('personality:friends.emptyTitle');
});

test('a live game is watched from the list, then replayed by button, slider and arrow keys', async ({
  player,
  rival,
  ownSite,
}) => {
  const site = await ownSite();
  const [me, red, yellow] = [
    await player({ site, language: 'ar' }),
    await rival({ site }),
    await rival({ site }),
  ];
  const roomId = await startGame(red, yellow, { kind: 'random' });
  await play([red, yellow], roomId, [0, 1]);
  await me.goto('/watch');
  await me.link('games:watch.live').click();
  await expect(me.pieces).toHaveCount(2);
  await me.control(3).click({ force: true });
  await play([red, yellow], roomId, QUICK_WIN.connect4.slice(2));
  await me.link('games:replay.review').click();
  await me.isAt(`/replay/${roomId}`);
  await expect(me.page.locator('[data-winning]')).toHaveCount(4);

  await me.button('games:replay.first').click();
  await me.button('games:replay.forward').click();
  await expect(me.pieces).toHaveCount(1);
  await me.page.getByRole('slider').fill('5');
  await expect(me.pieces).toHaveCount(5);
  await me.button('games:replay.back').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight']) await me.page.keyboard.press(key);
  await expect(me.pieces).toHaveCount(4);

  const winner = await player({ site, user: red });
  await winner.goto('/profile');
  await winner.sees('personality:history.chart', { from: 1500, to: 1662, highest: 1662, lowest: 1500 });
  await winner.main.getByRole('link', { name: /^Replay/ }).click();
  await winner.isAt(`/replay/${roomId}`);
});
