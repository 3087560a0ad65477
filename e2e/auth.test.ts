import { PASSWORD, http, newEmail, signUp } from '../src/server/testing/client';
import { NETWORK_ERRORS, expect, refused, test } from './support/fixtures';
import { expireAccessTokens } from './support/storage';

const bullets = (visitor, ...keys) =>
  expect(visitor.dialog.getByRole('listitem')).toHaveText(
    keys.map((key) => visitor.t(`registration:validation.${key}`)),
  );

async function expectPause(visitor, ms, from, to) {
  await visitor.page.clock.runFor(ms - 1);
  await visitor.isAt(from);
  await visitor.page.clock.runFor(1);
  await visitor.isAt(to);
}

test('the guards send each visitor where they belong, and a login returns to the page that asked @main', async ({
  site,
  visitor,
}) => {
  const me = await visitor();
  await me.page.clock.install();
  for (const path of [
    '/profile',
    '/notifications',
    '/rewards',
    '/leaderboard',
    '/games/xo',
    '/game/xo/local',
  ]) {
    await me.goto(path);
    await me.isAt('/login');
  }
  const user = await signUp(site);
  await me.logIn(` ${user.email.toUpperCase()} `);
  await me.sees('registration:loginSuccess');
  await me.isAt('/match/local-xo');
  expect(JSON.parse(await me.stored('user'))).toEqual({
    id: user.id,
    name: 'Player One',
    firstName: 'Player',
    email: user.email,
    image: null,
    isAdmin: false,
    isGuest: false,
    nickname: null,
    avatar: expect.any(String),
    score: 0,
  });

  // With the clock stopped, a guard never tires of waiting for its answer.
  await me.stopClock();
  for (const [path, key, destination] of [
    ['/register', 'authChecking', '/'],
    ['/profile', 'loginChecking', '/profile'],
  ]) {
    // The page before asks too, once its socket opens.
    await me.page.goto('about:blank');
    const held = await me.hold('/auth/me');
    await me.page.goto(path);
    await me.sees(`protected:${key}`);
    await (await held()).continue();
    await me.isAt(destination);
  }
});

test('login lists broken rules, shows the password on request, and explains each refusal', async ({
  site,
  visitor,
}) => {
  const me = await visitor({ allow: [refused(400), refused(403), ...NETWORK_ERRORS] });
  await me.goto('/login');
  expect(await me.stored('userId')).toMatch(/^\w{10,}$/);
  await me.logIn('', 'short');
  await bullets(me, 'emailRequired', 'passwordMin');
  await me.dismiss();
  await me.button('common:showPassword').click();
  await expect(me.field('registration:password')).toHaveAttribute('type', 'text');

  const email = newEmail();
  const held = await me.hold('/auth/login');
  await me.logIn(email);
  await expect(me.button('registration:loggingIn')).toBeDisabled();
  await (await held()).abort();
  // The lost request is sent again by itself.
  await expect(me.dialog).toContainText(
    me.t('registration:loginFailed') + me.t('common:errors.INVALID_CREDENTIALS'),
  );
  await me.dismiss();
  await expect(me.page.locator('main form:focus-within'), 'the focus stays in the form').toBeVisible();

  await http(site.origin, 'POST /auth/register', {
    body: { firstName: 'Not', lastName: 'Yet', email, password: PASSWORD },
  });
  await me.logIn(email);
  await Promise.all([
    me.page.waitForRequest('**/api/auth/resend-verification'),
    me.button('registration:resendVerification').click(),
  ]);
  await me.sees('registration:verificationSent');
});

test('registration checks the form and the address, then waits 2.5 s; a resend waits 60 s', async ({
  site,
  visitor,
}) => {
  const me = await visitor({ allow: [refused(400), ...NETWORK_ERRORS] });
  await me.page.clock.install();
  await me.goto('/register');
  await me.register({ firstName: 'A', lastName: 'B، C', email: 'nope', password: 'abc', again: 'abd' });
  await bullets(
    me,
    'firstNameMin',
    'lastNameComma',
    'emailInvalid',
    'passwordMin8',
    'passwordUpper',
    'passwordNumber',
    'passwordSpecial',
    'passwordMismatch',
  );
  await me.dismiss();
  await expect(me.main.getByRole('listitem').filter({ hasText: '(done)' })).toHaveText([
    'A small letter(done)',
  ]);

  await me.fillRegistration({ email: (await signUp(site)).email });
  await expect(me.page.getByRole('alert').getByRole('link')).toHaveText(['Log in', 'Reset your password']);
  await expect(me.button('registration:register')).toBeDisabled();

  const email = newEmail();
  await me.page.route('**/api/auth/check-email', (route) => route.abort(), { times: 1 });
  await me.register({ email, password: 'Password1!' });
  await me.sees('registration:validation.passwordCommon');
  await me.dismiss();
  await me.sees('registration:emailCheckError');

  await me.stopClock();
  await me.register({ email });
  await me.sees('registration:registerSuccess');
  await expectPause(me, 2500, '/register', '/check-email');
  await expect(me.main).toContainText(email);
  await expect(me.page.getByRole('button', { name: 'Send again in 60 seconds' })).toBeDisabled();
  await me.page.clock.runFor(60_000);
  await Promise.all([
    me.page.waitForRequest('**/api/auth/resend-verification-email'),
    me.button('registration:resend').click(),
  ]);
  await expect(me.page.getByRole('button', { name: 'Send again in 60 seconds' })).toBeDisabled();
});

test('confirming waits 2 s, then 3 s, and tells a bad link from a missing one', async ({ site, visitor }) => {
  const me = await visitor({ allow: [refused(400)] });
  const email = newEmail();
  await http(site.origin, 'POST /auth/register', {
    body: { firstName: 'Not', lastName: 'Yet', email, password: PASSWORD },
  });
  await me.page.clock.install();
  await me.goto('/confirm-email');
  await me.sees('registration:missingToken');
  await me.stopClock();

  const confirm = async (link, outcome) => {
    await me.page.goto(link);
    await me.sees('registration:confirming');
    await me.isAt('/confirm-email');
    await me.page.clock.runFor(1999);
    await me.sees('registration:confirming');
    await me.page.clock.runFor(1);
    await me.sees(`registration:${outcome}`);
  };
  await confirm('/confirm-email?token=wrong', 'invalidOrExpiredToken');
  await confirm((await site.mailbox.waitFor(email)).link, 'confirmSuccess');
  await expectPause(me, 3000, '/confirm-email', '/login');
});

test('a forgotten password is reset by a link that works once, even where someone is signed in @main', async ({
  site,
  visitor,
  player,
}) => {
  const other = await player({ allow: [refused(400), refused(401), refused(403)] });
  const { email } = other.user;
  const me = await visitor();
  await me.page.clock.install();
  await me.goto('/reset-password');
  await me.sees('registration:invalidResetLink');
  await me.link('registration:askNewLink').click();
  await me.field('registration:email').fill(email);
  await me.stopClock();
  await me.button('registration:sendResetLink').click();
  await me.sees('registration:resetLinkSent');
  await expectPause(me, 2500, '/forgot-password', '/check-email');
  await me.sees('registration:sent.reset');
  await me.page.clock.runFor(60_000);
  await Promise.all([
    me.page.waitForRequest('**/api/auth/request-reset-password'),
    me.button('registration:resend').click(),
  ]);

  const { link } = await site.mailbox.waitFor(email, 2);
  const choose = async (who, password, again) => {
    await who.field('registration:newPassword').fill(password);
    await who.field('registration:confirmPassword').fill(again);
    await who.button('registration:savePassword').click();
  };
  await other.goto(link);
  await me.page.goto(link);
  await me.isAt('/reset-password');
  await choose(me, 'Amber-Lantern-57', 'Amber-Lantern-58');
  await bullets(me, 'passwordMismatch');
  await me.dismiss();
  await choose(me, 'Amber-Lantern-57', 'Amber-Lantern-57');
  await me.sees('registration:passwordResetSuccess');
  await expectPause(me, 2000, '/reset-password', '/login');
  await me.logIn(email, 'Amber-Lantern-57');
  await me.isAt('/');

  await choose(other, PASSWORD, PASSWORD);
  await other.sees('registration:invalidResetLink');
});

test('/check-email with no address asks for one, and checks it', async ({ visitor }) => {
  const me = await visitor({ allow: NETWORK_ERRORS });
  await me.goto('/check-email');
  await me.button('registration:resend').click();
  await me.sees('registration:missingEmailMessage');
  const send = async (address) => {
    await me.field('registration:email').fill(address);
    await me.page.keyboard.press('Enter');
  };
  await send('nope');
  await me.sees('common:invalidEmail');
  await me.page.context().setOffline(true);
  await send(newEmail());
  await me.sees('registration:resendErrorTitle');
});

test('logging out clears the session, here, in other tabs and on the server', async ({ site, player }) => {
  const me = await player({ allow: [refused(401), refused(403)] });
  const tab = await me.newTab();
  await tab.goto('/profile');
  await me.goto('/');
  await me.logOut();
  for (const each of [me, tab]) await each.isAt('/login');
  expect(await Promise.all(['accessToken', 'refreshToken', 'user', 'sessionExpired'].map(me.stored))).toEqual(
    [null, null, null, null],
  );
  await expect
    .poll(async () => (await http(site.origin, 'GET /auth/me', { token: me.user.accessToken })).status)
    .toBe(401);
});

test('calls refused together share one refresh; a network failure keeps the login and a refusal ends it', async ({
  site,
  player,
}) => {
  const me = await player({
    allow: [refused(401), refused(403), ...NETWORK_ERRORS],
  });
  const refreshes = [];
  me.page.on('request', (request) => request.url().endsWith('/refresh-token') && refreshes.push(request));
  await me.goto('/games/xo');
  await me.sees('games:menu.title');
  expireAccessTokens(site, me.user.id);
  await me.openMenu();
  await me.link('layout:nav.profile', me.header).click();
  await expect(me.button('personality:account.export.action')).toBeVisible();
  await me.sees('personality:logins.current');
  expect(refreshes).toHaveLength(1);

  expireAccessTokens(site, me.user.id);
  await me.page.route('**/api/auth/refresh-token', (route) => route.abort());
  await me.goto('/profile');
  await me.sees('personality:profileLoadFailed');
  expect(await me.stored('refreshToken')).toBe(me.user.refreshToken);

  await http(site.origin, 'POST /auth/logout', { body: { refreshToken: me.user.refreshToken } });
  await me.page.unrouteAll();
  await me.isAt('/login');
  await me.sees('registration:sessionExpiredMessage');
  expect([await me.stored('accessToken'), await me.stored('sessionExpired')]).toEqual([null, null]);
});

test('an expired token with no refresh token goes to the login page', async ({ site, player }) => {
  const me = await player({ allow: [refused(401)] });
  await me.goto('/about');
  await me.page.evaluate(() => localStorage.removeItem('refreshToken'));
  expireAccessTokens(site, me.user.id);
  await me.goto('/rewards');
  await me.isAt('/login');
  expect(await me.stored('accessToken')).toBeNull();
});
