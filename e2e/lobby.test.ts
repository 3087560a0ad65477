import { QUICK_WIN, play, startGame } from '../src/server/testing/client';
import { PHONE, expect, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

test('a lone player is told so and plays the computer, shows on another’s home, and is brought to the board', async ({
  player,
  guest,
  rival,
  ownSite,
}) => {
  const site = await ownSite();
  const me = await player({ site });
  await me.openRoomForm('xo', 'random');
  await me.page.getByRole('radio', { name: /1:00/ }).check();
  await me.button('games:room.find').click();
  await me.sees('games:lobby.onlyYouHere');
  await me.link('games:lobby.playMeanwhile').click();
  await me.move(4);
  await expect(me.pieces).toHaveCount(2);
  await me.page.reload();
  await expect(me.pieces).toHaveCount(2);

  await me.sees('games:lobby.stillLooking');
  await (await rival({ site, user: me.user })).ask('player-left', { permanent: true });
  await me.sees('games:lobby.stopped');
  const other = await guest({ site, language: 'ar', viewport: PHONE });
  await other.goto('/');
  await me.button('games:lobby.searchAgain').click();
  await me.sees('games:lobby.stillLooking');
  await me.page.reload();
  await me.sees('games:lobby.stillLooking');
  await expect(other.main.locator('[data-next-up]')).toContainText(/إكس أو.*1:00 \+ 2.*ودّية/);
  await other.button('main:dashboard.playThem').click();
  await me.isAtMatch();
  await me.sees('games:lobby.found');
  await playInTurn([me, other], QUICK_WIN.xo);
  await me.sees('games:result.win');
  await expect(me.dialog).not.toContainText('Rating');

  await me.link('layout:nav.home', me.header).click();
  await me.button('main:dashboard.resume').click();
  await me.sees('games:opponents.chick.name');
  await expect(me.pieces).toHaveCount(2);
});

test('a friend who is invited from a search takes the seat', async ({ player, visitor }) => {
  const [me, friend] = [await player(), await visitor()];
  await me.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await me.findOpponent('memory');
  await me.button('games:lobby.invite').click();
  await me.button('common:share.sendInvite').click();
  await friend.goto(await me.page.evaluate(() => window.shared.url));
  await friend.button('games:invite.play').click();
  await expect(me.heading('games:onlineGame.your_turn')).toBeVisible();
  await expect(me.main).toContainText('Not rated');
});

test('home follows a live game, and its names lead to profiles', async ({ player, rival, ownSite }) => {
  const site = await ownSite();
  const [me, red, yellow] = [await player({ site }), await rival({ site }), await rival({ site })];
  await red.http('PUT /users/profile', { nickname: 'Falcon' });
  await me.goto('/');
  const roomId = await startGame(red, yellow, { kind: 'random' });
  const card = me.main.locator('.choice', { hasText: 'Falcon' });
  await expect(card).toContainText('1500 provisional');
  await play([red, yellow], roomId, [0, 1]);
  await expect(card.locator('[data-piece]')).toHaveCount(2);
  await play([red, yellow], roomId, QUICK_WIN.connect4.slice(2));
  await expect(card).toHaveCount(0);

  await me.goto('/watch');
  await me.sees('games:watch.recent');
  await me.main.getByRole('link', { name: 'Falcon' }).click();
  await expect(me.page.locator('h1')).toHaveText('Falcon');
  await me.sees('personality:badges.firstWin.name');
  await me.sees('personality:player.notMet');
});

test('the leaderboard refreshes itself, and shows a nickname and an avatar as soon as they are chosen', async ({
  player,
  rival,
  ownSite,
}) => {
  const site = await ownSite();
  const me = await player({ site });
  const [self, other] = [await rival({ site, user: me.user }), await rival({ site })];
  await me.page.clock.install();
  await me.goto('/profile');
  await me.button('personality:editProfile').click();
  await me.page.getByRole('radio', { name: 'Camel' }).check();
  await me.field('registration:nickname').fill('Dune');
  await me.button('personality:save').click();
  await expect(me.header.locator('[data-avatar=camel]:visible')).toHaveCount(1);

  await me.link('layout:nav.leaderboard', me.header).click();
  await me.sees('personality:leaderboard.emptyTitle');
  await play([other, self], await startGame(other, self), QUICK_WIN.connect4);
  await play([self, other], await startGame(self, other), QUICK_WIN.connect4);
  await me.page.clock.fastForward(15_000);
  await expect(me.page.locator('[data-podium] a')).toHaveText(['Dune', 'Player T.']);
  await me.page.getByRole('tab', { name: 'All time' }).click();
  await me.page.getByRole('switch').click();
  await expect(me.page.getByRole('switch')).toBeChecked();
  await expect(me.page.locator('tbody tr')).toHaveText([/Dune.*5/]);
});
