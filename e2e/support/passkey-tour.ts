import { http } from '../../src/server/testing/client';
import { expect } from './fixtures';

/** Gives this browser a device that makes and uses passkeys without asking anything. */
export async function addAuthenticator({ page }) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

export async function tourWithPasskey({ visitor, ownSite }, options, inspect) {
  const site = await ownSite({ CONFIRM_EMAIL: 'off', SMTP_URL: undefined });
  const origin = site.origin.replace('127.0.0.1', 'localhost');
  const { body: user } = await http(site.origin, 'POST /auth/guest', { body: { name: 'Falcon 7' } });
  const me = await visitor({ site, origin, user, ...options });
  await addAuthenticator(me);

  await me.goto('/register');
  await expect(me.button('registration:passkeys.signUp')).toBeVisible();
  await inspect('passkey-register', me);
  await me.button('registration:passkeys.signUp').click();
  await me.sees('registration:passkeys.codeTitle');
  await inspect('passkey-code', me);
  await me.dismiss();
  await me.goto('/profile');
  await expect(me.button('personality:account.addAddress.action')).toBeVisible();
  await inspect('passkey-profile', me);
  await me.button('personality:account.addAddress.action').click();
  await expect(me.dialog).toBeVisible();
  await inspect('passkey-address', me);

  const returning = await visitor({ site, origin, ...options });
  await returning.goto('/login');
  await expect(returning.button('registration:passkeys.use')).toBeVisible();
  await inspect('passkey-login', returning);
  await returning.button('registration:passkeys.useCode').click();
  await inspect('passkey-recovery', returning);
}
