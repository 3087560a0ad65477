import { expect, test } from 'vitest';
import { readSettings } from '../platform/settings';
import { setAdmin } from '../site/operations/users';
import { adminOf } from '../testing/moderation';
import { onEachDatabase } from '../testing/site';

const NEW_PASSWORD = 'Amber-Lantern-47';

onEachDatabase((start) => {
  test('an admin’s reset link lets a member back in once, is logged, and never opens an admin’s account', async () => {
    const site = await start();
    const [admin, member, guest] = [await adminOf(site), await site.user(), await site.guest()];
    const ask = ({ id }, requestId) =>
      admin.http(`POST /admin/users/${id}/reset-link`, { reason: 'Asked at the club', requestId });
    const use = ({ body: { link } }) =>
      site.http('POST /auth/reset-password', {
        body: { token: new URL(link).searchParams.get('token'), newPassword: NEW_PASSWORD },
      });

    const requestId = 'a'.repeat(32);
    const [lost, repeated] = [await ask(member, requestId), await ask(member, requestId)];
    expect((await admin.http(`GET /admin/users/${member.id}`)).body.log).toMatchObject([
      { action: 'resetLink', admin: { userId: admin.id }, reason: 'Asked at the club' },
    ]);
    expect([(await use(repeated)).status, (await use(lost)).status]).toEqual([200, 400]);
    const login = await site.http('POST /auth/login', {
      body: { email: member.email, password: NEW_PASSWORD },
    });
    expect(login.body.id).toBe(member.id);

    const beforePromotion = await ask(member);
    await setAdmin(readSettings(site.env), member.email, true);
    expect((await use(beforePromotion)).body.code).toBe('INVALID_TOKEN');
    const refusals = [await ask(member), await ask(admin), await ask(guest)];
    expect(refusals.map(({ body }) => body.code)).toEqual(['IS_ADMIN', 'IS_ADMIN', 'NO_RESET_LINK']);
  });
});
