import { TOTP } from 'otpauth';
import { PASSWORD, newEmail } from '../src/server/testing/client';
import { dorak } from '../src/server/testing/process';
import { NETWORK_ERRORS, expect, refused, test } from './support/fixtures';
import { befriend } from './support/online';

test('a guest is told that their address was rejected, and is then asked only to confirm', async ({
  guest,
  ownSite,
}) => {
  const site = await ownSite({ CONTACT_EMAIL: 'help@example.test' });
  const me = await guest({ site, allow: [refused(400)] });
  site.mailbox.state.refuseWith = 550;
  await me.goto('/register');
  await me.register({ email: newEmail() });
  await me.sees('registration:progress.rejected.text');

  site.mailbox.state.refuseWith = null;
  const email = newEmail();
  await me.link('registration:otherAddress').click();
  await me.register({ email });
  await me.sees('registration:progress.sent.lead');
  await me.goto('/leaderboard');
  await me.link('layout:nav.confirm').click();
  await expect(me.button('registration:resend')).toBeEnabled();
  await me.goto('/confirm-email');
  await me.link('registration:askNewLink').click();
  await expect(me.main).toContainText(email);
  await me.goto('/contact');
  await expect(me.main.getByRole('link', { name: 'help@example.test' })).toHaveAttribute(
    'href',
    /^mailto:help@/,
  );
});

test('a challenge waits on Home and Friends with its terms, and Home greets by the whole first name', async ({
  player,
  rival,
}) => {
  const me = await player({ details: { firstName: 'عبد الله', lastName: 'الحربي' } });
  const [self, friend] = [await rival({ user: me.user }), await rival()];
  await befriend(friend, self);
  await friend.ask('challenge', { friendId: self.id, clock: { initial: 180, increment: 2 }, side: 'second' });

  for (const path of ['/friends', '/']) {
    await me.goto(path);
    await expect(me.main).toContainText(/3:00 \+ 2.*You move first/);
  }
  await expect(me.page.locator('h1')).toContainText('عبد الله');
  await me.button('layout:challenge.accept').click();
  await me.isAtMatch();
});

test('sign-up and clearing a nickname say what others will see', async ({ visitor, player }) => {
  const newcomer = await visitor({ language: 'ar' });
  await newcomer.goto('/register');
  await newcomer.fillRegistration({ firstName: 'ليلى', lastName: 'الحربي', email: newEmail() });
  await newcomer.sees('registration:seenAs', { name: '\u2068ليلى ح.\u2069' });

  const me = await player();
  await me.goto('/profile');
  await me.button('personality:editProfile').click();
  await me.field('registration:nickname').fill('Falcon');
  await me.sees('personality:nicknameHint');
  await me.field('registration:nickname').fill(' ');
  await me.sees('personality:noNicknameHint', { name: '\u2068Player O.\u2069' });
});

test('Back finds the leaderboard as it was left', async ({ player }) => {
  const me = await player({ viewport: { width: 360, height: 400 } });
  await me.goto('/leaderboard');
  const tab = me.page.getByRole('tab', { name: me.t('common:gameNames.nim') });
  await me.button('personality:leaderboard.toRatings').click();
  await tab.click();
  const about = me.link('layout:nav.about', me.page.getByRole('contentinfo'));
  await about.click();
  await me.isAt('/about');
  await me.page.goBack();
  await expect(tab).toHaveAttribute('aria-selected', 'true');
  await expect(about).toBeInViewport();
});

test('a second factor scanned before a reload still works, and its suspended owner can take their data and leave', async ({
  player,
  site,
}) => {
  const me = await player({ allow: [refused(401), refused(403), ...NETWORK_ERRORS] });
  await me.goto('/profile');
  await me.button('personality:account.addFactor.action').click();
  await me.field('personality:account.currentPassword').fill(PASSWORD);
  await me.button('personality:secondFactor.next').click();
  const recoveryCodes = me.page.locator('[data-recovery] li');
  const [first, second] = [await recoveryCodes.nth(0).innerText(), await recoveryCodes.nth(1).innerText()];
  await me.button('personality:secondFactor.saved').click();
  const secret = (await me.page.locator('[data-secret]').innerText()).replaceAll(' ', '');
  await me.page.reload();
  await me.sees('personality:secondFactor.unfinished');
  await me.button('personality:account.addFactor.action').click();
  await me.field('registration:code').fill(new TOTP({ secret }).generate());
  await me.button('personality:account.addFactor.action', me.dialog).click();
  await me.sees('personality:account.removeFactor.text');

  await dorak(site.env, 'ban', me.user.email);
  await me.sees('layout:suspended.data.logIn');
  await me.dismiss();
  await me.logIn(me.user.email);
  await me.field('registration:code').fill(first);
  await me.button('registration:login').click();
  const download = me.page.waitForEvent('download');
  await me.button('layout:suspended.export').click();
  expect((await download).suggestedFilename()).toBe('dorak-data.json');
  await me.button('layout:suspended.delete').click();
  await me.field('layout:suspended.password').fill(PASSWORD);
  await me.button('layout:suspended.delete').click();
  await me.dialog.getByLabel(me.t('layout:suspended.code')).fill(second);
  await me.button('layout:suspended.delete').click();
  await me.sees('layout:suspended.deleted');
});
