import { expect, test } from './support/fixtures';
import { addAuthenticator } from './support/passkey-tour';

test('a guest keeps their progress with a passkey, and comes back with it or with the recovery code', async ({
  guest,
  visitor,
  site,
}) => {
  // A passkey needs a host with a name, so the site's usual address is not offered one.
  const onAddress = await visitor();
  await onAddress.goto('/register');
  await onAddress.hydrated();
  await expect(onAddress.button('registration:register')).toBeVisible();
  await expect(onAddress.button('registration:passkeys.signUp')).toHaveCount(0);

  const me = await guest({ origin: site.origin.replace('127.0.0.1', 'localhost'), name: 'Falcon 7' });
  await addAuthenticator(me);
  await me.goto('/register');
  await me.button('registration:passkeys.signUp').click();
  const code = await me.page.locator('[data-secret]').innerText();
  await me.dismiss();
  await expect(me.page.locator('h1')).toContainText('Falcon 7');

  await me.logOut();
  await me.goto('/login');
  await me.button('registration:passkeys.use').click();
  await expect(me.page.locator('h1')).toContainText('Falcon 7');

  await me.logOut();
  await me.goto('/login');
  await me.button('registration:passkeys.useCode').click();
  await me.page.locator('[name=recoveryCode]').fill(code.toLowerCase());
  await me.page.keyboard.press('Enter');
  await expect(me.page.locator('h1')).toContainText('Falcon 7');
  await me.goto('/profile');
  await expect(me.button('personality:account.addAddress.action')).toBeVisible();
  await expect(me.button('personality:account.password.action')).toHaveCount(0);
});
