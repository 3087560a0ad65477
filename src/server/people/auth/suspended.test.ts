import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../protocol/constants';
import { calls } from '../../../protocol/http';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';

const order = (admin, user, name) =>
  admin.http(`POST /admin/users/${user.id}/${name}`, { reason: 'Because' });
const logIn = async (site, { email }, password = PASSWORD) =>
  (await site.http('POST /auth/login', { body: { email, password } })).body;
const refresh = async (site, { refreshToken }) =>
  (await site.http('POST /auth/refresh-token', { body: { refreshToken } })).body;
const exportWith = (site, token) => site.http('GET /users/export', { token });

onEachDatabase((start) => {
  test('a suspended member’s password lets them export and delete their data, and do nothing else', async () => {
    const site = await start();
    const [member, admin] = [await site.player(), await adminOf(site)];
    await play([member, admin], await startGame(member, admin), QUICK_WIN.connect4);
    await order(admin, member, 'suspend');
    expect((await logIn(site, member, `not ${PASSWORD}`)).suspension).toBeUndefined();
    expect((await refresh(site, member)).suspension.dataToken).toBeUndefined();
    for (const token of [member.accessToken, member.refreshToken])
      expect((await exportWith(site, token)).status).toBe(401);

    const token = (await logIn(site, member)).suspension.dataToken;
    expect((await exportWith(site, token)).body.profile).toMatchObject({
      email: member.email,
      fullName: 'Player One',
      score: 5,
    });
    // Deleting a teacher's account asks what becomes of their classes, so it has to list them.
    expect((await site.http('GET /classes', { token })).body).toEqual([]);
    const allowed = ['GET /users/export', 'POST /users/delete', 'GET /classes'];
    for (const [route, { access }] of Object.entries(calls)) {
      if (access === 'open' || allowed.includes(route)) continue;
      const body = route.startsWith('GET') ? undefined : {};
      expect((await site.http(route.replace(/:\w+/, 'daily'), { token, body })).status, route).toBe(401);
    }
    await expect(site.connect(token)).rejects.toThrow('unauthorized');

    const erase = (password) => site.http('POST /users/delete', { token, body: { password } });
    expect((await erase('wrong')).body.code).toBe('WRONG_PASSWORD');
    expect((await erase(PASSWORD)).status).toBe(200);
    expect((await exportWith(site, token)).status).toBe(401);
    expect((await logIn(site, member)).code).toBe('INVALID_CREDENTIALS');
    expect((await refresh(site, member)).suspension).toBeUndefined();
  });

  test('a member’s token ends with the suspension, with a password reset, and by itself', async () => {
    const site = await start({}, { withMail: true });
    const [member, admin] = [await site.user(), await adminOf(site)];
    async function resetPassword() {
      await site.http('POST /auth/request-reset-password', { body: { email: member.email } });
      const { token } = await site.mailbox.waitFor(member.email, 2);
      await site.http('POST /auth/reset-password', { body: { token, newPassword: PASSWORD } });
    }
    for (const end of [() => order(admin, member, 'lift'), resetPassword, () => site.jump(HOUR)]) {
      await order(admin, member, 'suspend');
      const { dataToken } = (await logIn(site, member)).suspension;
      expect((await exportWith(site, dataToken)).status).toBe(200);
      await end();
      expect((await exportWith(site, dataToken)).status).toBe(401);
    }
  });

  test('a suspended guest can do both days later, unless they had logged out before', async () => {
    const site = await start();
    const [guest, gone, admin] = [await site.guest(), await site.guest(), await adminOf(site)];
    await gone.http('POST /auth/logout', {});
    site.clock.now += 1;
    for (const each of [guest, gone]) await order(admin, each, 'suspend');
    await site.jump(3 * DAY);
    expect((await exportWith(site, gone.refreshToken)).status).toBe(401);

    const token = (await refresh(site, guest)).suspension.dataToken;
    expect((await exportWith(site, token)).body.profile.fullName).toBe('Comet 42');
    expect((await site.http('POST /users/delete', { token, body: {} })).status).toBe(200);
    expect((await exportWith(site, token)).status).toBe(401);
  });
});
