import { QUICK_WIN, newEmail } from '../src/server/testing/client';
import { PHONE, SHORT_PHONE, expect, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

const points = (visitor) => visitor.header.locator('[data-points]:visible');

for (const language of ['en', 'ar']) {
  test(`in ${language} at 360 px, an invite is one tap from a seat @main`, async ({ visitor, rival }) => {
    const host = await rival();
    const { roomId } = await host.ask('create-room');
    const me = await visitor({ viewport: SHORT_PHONE, hasTouch: true });
    me.speak(language);
    await me.goto(`/join/${roomId}?lng=${language}`);
    await expect(me.main.getByRole('textbox')).toHaveValue(
      language === 'ar' ? /^\p{Script=Arabic}+ \d\d$/u : /^\w+ \d\d$/,
    );
    const name = await me.main.getByRole('textbox').inputValue();
    await expect(me.button('games:invite.play')).toBeInViewport({ ratio: 1 });
    await me.button('games:invite.play').tap();

    await host.hears('game-state', ({ names }) => names.yellow === name);
    await host.ask('make-move', { roomId, move: 3 });
    await me.move(3);
    await host.hears('game-state', ({ ply }) => ply === 2);
    await expect(me.page.getByRole('navigation', { name: me.t('layout:tabs.label') })).toHaveCount(0);
    // The invite began in the device's own font.
    await expect(me.main).toHaveCSS('font-family', language === 'ar' ? /^Tajawal/ : /^Roboto/);
  });
}

test('a guest wins, signs up, confirms in another browser, and has kept it all', async ({
  site,
  visitor,
  rival,
}) => {
  const [me, other] = [await visitor({ viewport: PHONE }), await visitor({ user: await rival() })];
  await me.goto('/games/xo');
  await me.field('common:guest.name').fill('x');
  await me.button('common:guest.play').click();
  await me.sees('common:guest.nameLength');
  await me.field('common:guest.name').fill('Falcon');
  await me.page.keyboard.press('Enter');
  await me.isAt('/games/xo');
  await me.link('games:room.create').click();
  await me.button('games:room.createAction').click();
  await other.goto(`/join/${await me.page.locator('output').innerText()}`);
  await other.button('games:invite.accept').click();
  await playInTurn([me, other], QUICK_WIN.xo);
  await expect(points(me)).toHaveText('3');
  await expect(me.page.locator('.dimmed')).toHaveCount(2);
  await expect(other.button('personality:friends.add')).toHaveCount(0);

  await me.logOut();
  await me.sees('layout:logoutAsGuest.text');
  await me.button('common:cancel').click();
  const email = newEmail();
  await me.link('layout:nav.keep').click();
  await me.register({ email });
  await me.link('registration:playOn').click();
  await me.sees('main:dashboard.progress');

  const elsewhere = await visitor();
  await elsewhere.goto(`/confirm-email?token=${(await site.mailbox.waitFor(email)).token}`);
  await elsewhere.isAt('/login');
  await elsewhere.logIn(email);
  await expect(points(elsewhere)).toHaveText('3');
  await me.link('layout:tabs.friends', me.page).click();
  await me.sees('personality:friends.emptyTitle');
  await me.openMenu();
  await me.link('layout:nav.leaderboard', me.header).click();
  await expect(me.page.locator('tr[aria-current]')).toContainText('Falcon');
});

test('a guest who has an account is warned, and can go over to it; another can erase themselves', async ({
  guest,
  rival,
}) => {
  const [me, another, account] = [await guest(), await guest(), await rival()];
  await me.goto('/');
  await me.openMenu();
  await me.link('layout:login', me.header).click();
  await me.sees('registration:leavesGuest');
  await me.goto('/friends');
  await me.link('layout:login').click();
  await me.sees('registration:leavesGuest');
  await me.logIn(account.email);
  await me.sees('personality:friends.emptyTitle');

  await another.goto('/profile');
  await another.button('personality:account.delete.action').click();
  await another.button('personality:account.delete.action', another.dialog).click();
  await another.isAt('/login');
  expect((await account.http(`GET /players/${another.user.id}`)).status).toBe(404);
});

test('with GUESTS=off nothing mentions them, and with CONFIRM_EMAIL=off a sign-up goes straight on', async ({
  visitor,
  rival,
  ownSite,
}) => {
  const site = await ownSite({ GUESTS: 'off', CONFIRM_EMAIL: 'off' });
  const [me, host] = [await visitor({ site }), await rival({ site })];
  const { roomId } = await host.ask('create-room');
  for (const path of ['/', '/login', '/privacy-policy', `/join/${roomId}`]) {
    await me.goto(path);
    await expect(me.page.locator('h1')).toBeVisible();
    await expect(me.field('common:guest.name')).toHaveCount(0);
    await expect(me.main).not.toContainText(/guest/i);
  }
  await me.link('games:invite.register').click();
  await me.register({ email: newEmail() });
  await me.button('games:invite.accept').click();
  await me.isAtMatch();
  await me.button('games:exit').click();
  await me.findOpponent('xo');
  await me.sees('games:lobby.invite');
  await expect(me.main).not.toContainText(/guest/i);
});
