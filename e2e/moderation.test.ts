import { TOTP } from 'otpauth';
import { PASSWORD, QUICK_WIN } from '../src/server/testing/client';
import { dorak } from '../src/server/testing/process';
import { PHONE, SHORT_PHONE, expect, refused, test } from './support/fixtures';
import { playInTurn } from './support/visitor';

const MARKUP = '<img src=x onerror=alert(1)> {{name}}';

test('a player is reported from a result, warned, then suspended from a phone, and each side is told', async ({
  player,
  site,
}) => {
  const rude = await player({ details: { firstName: 'Nasty' }, allow: [refused(401), refused(403)] });
  const [victim, admin] = [await player(), await player({ language: 'ar', viewport: PHONE })];
  await dorak(site.env, 'admin', admin.user.email);
  await victim.joinRoom('xo', await rude.createRoom('xo'));
  await playInTurn([rude, victim], QUICK_WIN.xo);
  await victim.button('games:report.action').click();
  await victim.field('games:report.text').fill(MARKUP);
  await victim.page.getByRole('radio', { name: victim.t('games:report.reasons.name') }).check();
  await victim.button('games:report.send').click();
  await victim.sees('games:report.sent');
  await rude.goto('/about');

  async function order(name, reason) {
    await admin.button(`games:orders.${name}.action`).click();
    await admin.button(`games:orders.${name}.action`, admin.dialog).click();
    await admin.sees('common:validation.reasonRequired');
    await admin.field('games:orders.reason').fill(reason);
    await admin.button(`games:orders.${name}.action`, admin.dialog).click();
    await expect(admin.dialog).toBeHidden();
  }
  await admin.goto('/');
  await admin.openMenu();
  await admin.link('layout:nav.admin', admin.header).click();
  await expect(admin.main.getByRole('blockquote')).toHaveText(MARKUP);
  await admin.main.getByRole('link', { name: /Nasty/ }).click();
  await admin.sees('admin:evidence.title');
  await order('warn', MARKUP);
  await rude.link('layout:fromStaff.read', rude.page).click();
  await expect(rude.main).toContainText(MARKUP);

  await order('suspend', 'Twice is enough');
  await victim.button('games:rematch.offer').click();
  await expect(victim.button('games:rematch.offer')).toBeHidden();
  await expect(victim.main).not.toContainText('Nasty');
  await victim.goto('/notifications');
  await victim.sees('personality:notification.reportClosed_actioned');
  await expect(rude.dialog).toContainText('Twice is enough');
  await rude.dismiss();
  await rude.logIn(rude.user.email);
  await expect(rude.dialog).toContainText(/until .*20\d\d/);
  await victim.goto('/profile');
  await victim.sees('common:deletedPlayer');
  await victim.goto('/admin');
  await victim.sees('admin:notAdmin');
});

test('a guest’s rude name is refused kindly, and what was typed stays', async ({ visitor }) => {
  const me = await visitor({ language: 'ar', allow: [refused(400)] });
  await me.goto('/login');
  await me.field('common:guest.name').fill('مديـر الموقع');
  await me.button('common:guest.play').click();
  await me.sees('common:validation.nameRefused');
  await expect(me.field('common:guest.name')).toHaveValue('مديـر الموقع');
});

test('two-step login is turned on in the profile, and then asked for', async ({ player }) => {
  const me = await player({ allow: [refused(400), refused(403)] });
  await me.goto('/profile');
  await me.button('personality:account.addFactor.action').click();
  await me.field('personality:account.currentPassword').fill(PASSWORD);
  await me.button('personality:secondFactor.next').click();
  const recoveryCode = await me.page.locator('[data-recovery] li').first().innerText();
  await me.button('personality:secondFactor.saved').click();
  const secret = (await me.page.locator('[data-secret]').innerText()).replaceAll(' ', '');
  await me.field('registration:code').fill(new TOTP({ secret }).generate());
  await me.button('personality:account.addFactor.action', me.dialog).click();
  await me.sees('personality:account.removeFactor.text');

  await me.page.setViewportSize(SHORT_PHONE);
  await me.button('personality:account.password.action').click();
  await me.button('personality:save').click();
  await expect(me.dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
  await expect(me.button('personality:save')).toBeInViewport({ ratio: 0.9 });
  await me.page.keyboard.press('Escape');
  await me.page.setViewportSize({ width: 1280, height: 720 });

  await me.logOut();
  await me.logIn(me.user.email);
  await expect(me.field('registration:code')).toBeFocused();
  await me.page.keyboard.type('12345\n');
  await me.sees('common:errors.WRONG_CODE');
  await me.dismiss();
  await me.field('registration:code').fill(recoveryCode);
  await me.button('registration:login').click();
  await me.isAt('/');
});
