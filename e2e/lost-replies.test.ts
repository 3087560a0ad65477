import { PASSWORD, QUICK_WIN, http, newEmail, play, signUp, startGame } from '../src/server/testing/client';
import { NETWORK_ERRORS, expect, refused, test } from './support/fixtures';

const NEW_PASSWORD = 'Amber-Lantern-57';
const options = {
  allow: [...NETWORK_ERRORS, refused(400), refused(401), refused(403)],
};

/** The server carries the request out and its reply is lost. The page must say so before it asks again. */
async function loseReply(me, path, act) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  let copies = 0;
  await me.page.route(`**/api${path}`, async (route) => {
    if (copies++ > 0) return released.then(() => route.continue());
    await route.fetch();
    await route.abort();
  });
  await act();
  await me.sees('common:unconfirmed.checking');
  release();
}

async function fillNewPassword(me) {
  for (const key of ['newPassword', 'confirmPassword'])
    await me.field(`registration:${key}`).fill(NEW_PASSWORD);
}

test('a sign-up, a request for a link and a reset whose replies are lost all turn out to have worked', async ({
  site,
  visitor,
}) => {
  const me = await visitor(options);
  const email = newEmail();
  await me.goto('/register');
  await loseReply(me, '/auth/register', () => me.register({ email }));
  await me.isAt('/check-email');
  await site.mailbox.waitFor(email);

  await me.goto('/forgot-password');
  await me.field('registration:email').fill(email);
  await loseReply(me, '/auth/request-reset-password', () => me.button('registration:sendResetLink').click());
  await me.sees('registration:resetLinkSent');

  await me.goto((await site.mailbox.waitFor(email, 2)).link);
  await fillNewPassword(me);
  await loseReply(me, '/auth/reset-password', () => me.button('registration:savePassword').click());
  await me.sees('registration:passwordResetSuccess');
});

test('a sign-up that is never answered stays unconfirmed, and can be sent again', async ({ visitor }) => {
  const me = await visitor(options);
  await me.page.clock.install();
  await me.goto('/register');
  let isSilent = true;
  await me.page.route('**/api/auth/register', (route) => (isSilent ? route.fetch() : route.continue()));
  await me.register({ email: newEmail() });
  await expect(async () => {
    await me.page.clock.fastForward(15_000);
    expect(await me.heading('common:unconfirmed.title').isVisible()).toBe(true);
  }).toPass({ intervals: [50], timeout: 30_000 });
  await me.dismiss();
  isSilent = false;
  await me.button('registration:register').click();
  await me.isAt('/check-email');
});

test('changes to an account whose replies are lost all turn out to have worked', async ({ site, player }) => {
  const me = await player(options);
  await http(site.origin, 'POST /auth/login', { body: { email: me.user.email, password: PASSWORD } });
  await me.goto('/profile');
  const otherLogin = me.page.getByRole('listitem').filter({ hasText: 'Last used' });
  await loseReply(me, '/auth/logins/*', () => me.button('personality:logins.end', otherLogin).click());
  await expect(otherLogin).toHaveCount(0);

  await me.button('personality:account.password.action').click();
  await me.field('personality:account.currentPassword').fill(PASSWORD);
  await fillNewPassword(me);
  await loseReply(me, '/auth/change-password', () => me.button('personality:save').click());
  await me.sees('personality:account.passwordChanged');

  await me.button('personality:account.delete.action').click();
  await me.field('personality:account.currentPassword').fill(NEW_PASSWORD);
  await me.page.route('**/api/users/delete', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await me.page.keyboard.press('Enter');
  await me.sees('personality:account.deleted');
  await me.isAt('/login');
  await expect(me.page.getByRole('dialog')).toHaveCount(0);
});

test('a save cannot be cancelled, and its failure shows even after Back', async ({ player }) => {
  const me = await player(options);
  await me.goto('/about');
  await me.openMenu();
  await me.link('layout:nav.profile', me.header).click();
  await me.button('personality:account.delete.action').click();
  await me.field('personality:account.currentPassword').fill('wrong');
  for (const leave of [() => me.page.keyboard.press('Escape'), () => me.page.goBack()]) {
    const held = await me.hold('/users/delete');
    await me.button('personality:account.delete.action', me.dialog).click();
    await expect(me.button('common:cancel')).toBeDisabled();
    for (let press = 0; press < 3; press++) await me.page.keyboard.press('Escape');
    await leave();
    await (await held()).continue();
    await expect(me.dialog).toContainText(me.t('common:errors.WRONG_PASSWORD'));
  }
});

test('a logout that the server missed is sent later, and spares the next login', async ({ site, player }) => {
  const me = await player(options);
  const statusOf = async (token) => (await http(site.origin, 'GET /auth/me', { token })).status;
  await me.goto('/about');
  await me.page.route('**/api/auth/logout', (route) => route.abort());
  await me.logOut();
  await me.logIn((await signUp(site)).email);
  await me.isAt('/');
  expect(await statusOf(me.user.accessToken)).toBe(200);

  await me.page.unrouteAll();
  await me.page.reload();
  await expect.poll(() => me.stored('pendingLogouts')).toBeNull();
  expect([await statusOf(me.user.accessToken), await statusOf(await me.stored('accessToken'))]).toEqual([
    401, 200,
  ]);
});

test('notifications that failed to load stay unread', async ({ player, rival }) => {
  const me = await player(options);
  const players = [await rival({ user: me.user }), await rival()];
  await me.goto('/notifications');
  await me.sees('personality:noNotificationsText');
  await me.link('layout:nav.home', me.header).click();
  await play(players, await startGame(...players, { gameType: 'xo' }), QUICK_WIN.xo);

  await me.page.route('**/api/notifications', (route) => route.abort());
  await me.header.locator('a[href="/notifications"]').click();
  await me.sees('personality:notificationsFailed');
  await me.page.unrouteAll();
  await me.button('common:retry').click();
  await expect(me.main.getByRole('listitem')).toHaveText([/First Win.*New/]);
});

test('an analysis that was asked for offline comes when the network does', async ({ guest }) => {
  const me = await guest(options);
  const moves = me.page.getByRole('list', { name: me.t('learn:analysis.options') });
  await me.goto('/analysis/xo');
  await expect(moves.getByRole('listitem')).toHaveCount(9);
  await me.page.context().setOffline(true);
  await me.move(4);
  await expect(me.button('common:retry', me.main)).toBeVisible();
  await me.page.context().setOffline(false);
  await expect(moves.getByRole('listitem')).toHaveCount(8);
});

test('a hint whose reply is lost still comes', async ({ playerBehindRelay }) => {
  const { me, relay } = await playerBehindRelay();
  await me.goto('/games/connect4');
  await me.link('common:modes.computer').click();
  await me.link('games:opponents.chick.name').click();
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await me.button('games:help.hint').click();
  await me.button('games:help.confirm').waitFor();
  relay.loseReplies();
  await me.button('games:help.confirm').click();
  await me.page.locator('dialog').waitFor({ state: 'detached' });
  relay.restore();
  await expect(me.page.locator('[data-mark=good]')).toHaveCount(1);
});

test('a mistake that is put right with its reply lost turns out to be right', async ({ player, rival }) => {
  const me = await player(options);
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const roomId = await startGame(self, other);
  await play([self, other], roomId, [0, 3, 0, 2, 6, 4, 5, 1]);
  await me.goto(`/replay/${roomId}`);
  await me.link('layout:pages.mistakes.title').click();
  await me.sees('learn:mistakes.left', { left: 1 });
  await loseReply(me, '/mistakes/*', () => me.move(4));
  await me.sees('learn:mistakes.right');
});
