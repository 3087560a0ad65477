import { readFileSync } from 'node:fs';
import { PASSWORD, QUICK_WIN, http, play, startGame } from '../src/server/testing/client';
import { AS_SHIPPED, NETWORK_ERRORS, expect, refused, test } from './support/fixtures';

const win = async (winner, loser) =>
  play([winner, loser], await startGame(winner, loser, { gameType: 'xo' }), QUICK_WIN.xo);
const failOnce = ({ page }, path) => page.route(`**/api${path}`, (route) => route.abort(), { times: 1 });

test('the unread marker arrives live, and notifications are read as they are shown, in the current language', async ({
  player,
  rival,
}) => {
  const me = await player(AS_SHIPPED);
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const bell = me.header.locator('a[href="/notifications"]');
  await me.goto('/notifications');
  await me.sees('personality:noNotificationsText');
  await me.link('layout:nav.home', me.header).click();
  await win(self, other);
  await expect(bell).toHaveAccessibleName(/unread/);
  await expect(bell).toHaveCSS('animation-name', 'unread');

  const reads = [];
  me.page.on('request', (request) => request.url().endsWith('/notifications/read') && reads.push(request));
  await bell.click();
  await expect(me.main.getByRole('listitem')).toHaveText([/You earned a badge: First Win.*New/]);
  await expect(me.page.locator('h1 span')).toHaveClass('text-brand');
  await expect(bell).toHaveAccessibleName('Notifications');
  await me.page.getByRole('button', { name: 'العربية' }).click();
  await expect(me.main).toContainText('حصلت على وسام «الفوز الأول».');

  await win(other, self);
  await expect(me.main.getByRole('listitem')).toHaveCount(2);
  await expect.poll(() => reads.length).toBe(2);
  await expect(bell).toHaveAccessibleName('الإشعارات');
  await me.page.goBack();
  await bell.click();
  await expect.poll(() => reads.length).toBe(3);
});

test('rewards show badges, dates and progress, refresh on request, and cope with the unknown', async ({
  player,
  rival,
}) => {
  const me = await player({ allow: NETWORK_ERRORS });
  await failOnce(me, '/users/profile');
  await me.goto('/rewards');
  await me.sees('personality:error_fetching_rewards');
  await me.button('common:retry').click();
  await me.sees('personality:no_rewards_yet');
  await expect(me.page.getByRole('progressbar')).toHaveCount(15);

  await win(await rival({ user: me.user }), await rival());
  await me.button('personality:refresh').click();
  await me.sees('personality:rewards_updated');
  await expect(me.main.getByRole('listitem').first()).toContainText(/First Win.*\d+ \w+ 20\d\d/);
  await expect(me.page.getByRole('progressbar', { name: 'High Score' })).toHaveAttribute(
    'aria-valuenow',
    '3',
  );

  // As a later release of the server might answer.
  await me.page.route('**/api/users/profile', (route) =>
    route.fulfill({
      json: {
        badges: [{ type: 'later' }, { type: 'gifted', awardedAt: '2026-03-01T12:00:00Z' }],
        badgeProgress: [],
      },
    }),
  );
  await me.button('personality:refresh').click();
  await expect(me.main.getByRole('listitem')).toHaveText([/^Unknown.*-$/, /^Gifted.*1 March 2026$/]);
});

test('the leaderboard starts on daily, gives medals to three, and fails with a retry', async ({
  player,
  rival,
  ownSite,
}) => {
  const site = await ownSite();
  const loser = await rival({ site });
  for (let place = 0; place < 4; place++) await win(await rival({ site }), loser);
  const me = await player({ site, allow: NETWORK_ERRORS });
  await me.goto('/leaderboard');
  await expect(me.page.getByRole('tab', { selected: true }).first()).toHaveText('Daily');
  const ranks = me.page.locator('tbody td:first-child');
  for (const [index, name] of ['First, gold', 'Second, silver', 'Third, bronze', '4'].entries())
    await expect(ranks.nth(index)).toHaveAccessibleName(name);
  await me.sees('personality:leaderboard.unranked');

  await failOnce(me, '/users/leaderboard?period=all');
  await me.page.getByRole('tab', { selected: true }).first().press('ArrowLeft');
  await me.sees('personality:leaderboard.failed');
  await expect(me.page.getByRole('dialog')).toHaveCount(0);
  await me.button('common:retry').click();
  await expect(ranks).toHaveCount(4);
});

test('the profile shows the latest three badges, and its dialog edits only the name', async ({
  player,
  rival,
}) => {
  const me = await player({ allow: NETWORK_ERRORS });
  await me.goto('/profile');
  await me.sees('personality:no_badges_yet');
  const [self, other] = [await rival({ user: me.user }), await rival()];
  await win(other, self);
  for (let game = 0; game < 10; game++) await win(self, other);
  await me.page.reload();
  await expect(me.main.getByRole('heading', { level: 3 })).toHaveText([
    'XO Champion',
    'Certified',
    'Win Streak',
  ]);
  await expect(me.main.getByRole('definition')).toHaveText([
    '30',
    '5',
    'Player',
    'One',
    me.t('personality:noNickname'),
    me.user.email,
  ]);

  await me.button('personality:editProfile').click();
  await me.field('registration:firstName').fill('Discarded');
  await me.button('common:cancel').click();
  await expect(me.button('personality:editProfile')).toBeFocused();
  await me.button('personality:editProfile').click();
  await expect(me.field('registration:email')).toBeDisabled();
  await me.field('registration:lastName').fill(' ');
  await me.button('personality:save').click();
  await me.sees('registration:validation.lastNameRequired');
  await me.field('registration:lastName').fill('<i>,');
  await failOnce(me, '/users/profile');
  await me.button('personality:save').click();
  await expect(me.page.getByRole('heading', { name: 'Player <i>,' })).toBeVisible();
  expect(JSON.parse(await me.stored('user')).name).toBe('Player <i>,');
});

test('an owner can end a login, change the password, download their data and delete the account', async ({
  site,
  player,
  visitor,
}) => {
  const allow = [refused(400), refused(401), refused(403)];
  const me = await player({ allow });
  const { email } = me.user;
  const phone = await visitor({
    allow,
    user: (await http(site.origin, 'POST /auth/login', { body: { email, password: PASSWORD } })).body,
  });
  await phone.goto('/games/xo');
  await me.goto('/profile');
  await me
    .button('personality:logins.end', me.page.getByRole('listitem').filter({ hasText: 'Last used' }))
    .click();
  await phone.sees('registration:sessionExpiredMessage');

  await me.button('personality:account.password.action').click();
  for (const key of ['newPassword', 'confirmPassword'])
    await me.field(`registration:${key}`).fill('Amber-Lantern-57');
  for (const [current, outcome] of [
    ['wrong', 'common:errors.WRONG_PASSWORD'],
    [PASSWORD, 'personality:account.passwordChanged'],
  ]) {
    await me.field('personality:account.currentPassword').fill(current);
    await me.button('personality:save').click();
    await me.sees(outcome);
  }

  const [download] = await Promise.all([
    me.page.waitForEvent('download'),
    me.button('personality:account.export.action').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).profile.email).toBe(email);

  await me.button('personality:account.delete.action').click();
  await me.field('personality:account.currentPassword').fill('Amber-Lantern-57');
  await me.page.keyboard.press('Enter');
  await me.isAt('/login');
  await me.logIn(email, 'Amber-Lantern-57');
  await me.sees('common:errors.INVALID_CREDENTIALS');
});

test('an unlocked board style is used in a tap, and is on the board after a reload', async ({
  player,
  rival,
}) => {
  const me = await player();
  const [self, other] = [await rival({ user: me.user }), await rival()];
  for (let game = 0; game < 2; game++)
    await play([self, other], await startGame(self, other), QUICK_WIN.connect4);
  await me.goto('/rewards');
  await expect(me.page.getByRole('button', { name: /^Sea/ })).toBeDisabled();
  await me.page.getByRole('button', { name: /^Berry/ }).click();
  await expect(me.page.getByRole('button', { name: /^Berry/ })).toHaveAttribute('aria-pressed', 'true');
  await me.goto('/game/xo/local');
  await expect(me.page.locator('.match .fill-board').first()).toHaveCSS('fill', 'rgb(122, 19, 72)');
});
