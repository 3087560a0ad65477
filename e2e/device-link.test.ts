import { http } from '../src/server/testing/client';
import { startOverDays } from '../src/server/testing/days';
import { SHORT_PHONE, expect, refused, test } from './support/fixtures';

test('a guest’s link opens their game in another browser after a tap, and swaps no account unasked', async ({
  site,
  visitor,
  rival,
}) => {
  const guest = (await http(site.origin, 'POST /auth/guest', { body: { name: 'Falcon' } })).body;
  const first = await visitor({ user: guest, viewport: SHORT_PHONE });
  const member = await rival();
  const roomId = await startOverDays(await rival({ user: guest }), member);
  await first.goto(`/match/${roomId}`);
  const made = first.page.waitForResponse('**/auth/device-link');
  await first.button('personality:deviceLink.open').click();
  await first.sees('personality:deviceLink.notAnInvite');
  const path = (await (await made).json()).link.slice(site.origin.length);

  const second = await visitor({ user: member, allow: [refused(400)] });
  const signedIn = () => second.page.evaluate(() => localStorage.getItem('userId'));
  await second.goto(path);
  await expect(second.link('registration:deviceLink.stay')).toBeVisible();
  expect(second.page.url()).toBe(`${site.origin}/private-login`);
  await second.page.reload();
  await second.button('registration:deviceLink.switch').click();
  await second.isAt(`/match/${roomId}`);
  await expect(second.button('personality:deviceLink.open')).toBeVisible();
  expect(await signedIn()).toBe(guest.id);
  await expect
    .poll(async () => (await http(site.origin, 'GET /auth/me', { token: member.accessToken })).status)
    .toBe(401);

  await first.goto('/profile');
  await expect(first.button('personality:logins.end')).toHaveCount(2);
  await second.goto(path);
  await second.sees('registration:deviceLink.dead');
});
