import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const NEW_PASSWORD = 'Amber-Lantern-57';

const logIn = (site, email, password = PASSWORD, headers) =>
  site.http('POST /auth/login', { body: { email, password }, headers });
const refresh = (site, { refreshToken }) => site.http('POST /auth/refresh-token', { body: { refreshToken } });
const statusOf = async (site, token) => (await site.http('GET /auth/me', { token })).status;

onEachDatabase((start) => {
  test('access tokens last 15 minutes and logins 30 days, and refreshing never rotates', async () => {
    const site = await start();
    const user = await site.player();
    await site.jump(15 * MINUTE - 1);
    expect(await statusOf(site, user.accessToken)).toBe(200);
    await site.jump(1);
    expect(await statusOf(site, user.accessToken)).toBe(401);
    expect((await user.ask('create-room')).success).toBe(true);

    for (const { body } of await Promise.all([refresh(site, user), refresh(site, user)])) {
      expect(await statusOf(site, body.accessToken)).toBe(200);
    }
    await site.jump(30 * DAY - 15 * MINUTE);
    expect((await refresh(site, user)).status).toBe(403);
    await until(() => user.socket.disconnected);
    for (const refreshToken of [undefined, 7, user.accessToken])
      expect((await refresh(site, { refreshToken })).status).toBe(403);
  });

  test('logging out ends that login and its sockets, and no other', async () => {
    const site = await start();
    const user = await site.player();
    const { body: other } = await logIn(site, user.email);
    const otherSocket = await site.connect(other.accessToken);
    expect((await user.http('POST /auth/logout')).status).toBe(200);
    await until(() => user.socket.disconnected);
    expect([await statusOf(site, user.accessToken), (await refresh(site, user)).status]).toEqual([401, 403]);
    expect((await otherSocket.ask('create-room')).success).toBe(true);

    await site.http('POST /auth/logout', { body: { refreshToken: other.refreshToken } });
    expect(await statusOf(site, other.accessToken)).toBe(401);
  });

  test('an owner can see and end their logins, and nobody else can', async () => {
    const site = await start();
    const [user, stranger] = [await site.user(), await site.user()];
    const agent = 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36';
    const { body: phone } = await logIn(site, user.email, PASSWORD, { 'user-agent': agent });
    const listed = (await user.http('GET /auth/logins')).body.find(({ isCurrent }) => !isCurrent);
    expect(listed.device).toBe('Chrome · Android');
    await stranger.http(`DELETE /auth/logins/${listed.id}`);
    expect(await statusOf(site, phone.accessToken)).toBe(200);
    await user.http(`DELETE /auth/logins/${listed.id}`);
    expect([await statusOf(site, phone.accessToken), await statusOf(site, user.accessToken)]).toEqual([
      401, 200,
    ]);
  });

  test('a reset link works once, ends every login and survives a refused password', async () => {
    const site = await start({}, { withMail: true });
    const user = await site.player();
    await site.http('POST /auth/request-reset-password', {
      body: { email: user.email, next: '/join/ABCDEF' },
    });
    const { token, link } = await site.mailbox.waitFor(user.email, 2);
    expect(link).toBe(`${site.origin}/reset-password?token=${token}&lng=en`);
    expect((await site.http(`GET /auth/confirm-email?token=${token}`)).status).toBe(400);

    const reset = (newPassword) => site.http('POST /auth/reset-password', { body: { token, newPassword } });
    expect((await reset('Password1!')).body.errors).toEqual([
      { field: 'newPassword', key: 'validation.passwordCommon' },
    ]);
    const both = await Promise.all([reset(NEW_PASSWORD), reset(NEW_PASSWORD)]);
    expect(both.map(({ body }) => body.code ?? body.next).sort()).toEqual(['/join/ABCDEF', 'INVALID_TOKEN']);
    await until(() => user.socket.disconnected);
    expect((await refresh(site, user)).status).toBe(403);
    expect([
      (await logIn(site, user.email)).status,
      (await logIn(site, user.email, NEW_PASSWORD)).status,
    ]).toEqual([400, 200]);
  });

  test('a reset takes back an address that someone else signed up, within 30 minutes', async () => {
    const site = await start({}, { withMail: true });
    const email = newEmail();
    await site.http('POST /auth/register', {
      body: { firstName: 'Not', lastName: 'Yours', email, password: PASSWORD },
    });
    await site.mailbox.waitFor(email);
    const resetAfter = async (wait, mailNumber) => {
      await site.http('POST /auth/request-reset-password', { body: { email } });
      const { token } = await site.mailbox.waitFor(email, mailNumber);
      await site.runJobs();
      await site.jump(wait);
      return (await site.http('POST /auth/reset-password', { body: { token, newPassword: NEW_PASSWORD } }))
        .status;
    };
    expect(await resetAfter(30 * MINUTE, 2)).toBe(400);
    expect(await resetAfter(30 * MINUTE - 1, 3)).toBe(200);
    expect((await logIn(site, email, NEW_PASSWORD)).status).toBe(200);
  });

  test('changing the password needs the current one, and ends the other logins', async () => {
    const site = await start();
    const user = await site.user();
    const { body: other } = await logIn(site, user.email);
    const change = (currentPassword) =>
      user.http('POST /auth/change-password', { currentPassword, newPassword: NEW_PASSWORD });
    expect(await change('wrong')).toMatchObject({ status: 400, body: { code: 'WRONG_PASSWORD' } });
    expect((await change(PASSWORD)).status).toBe(200);
    expect([await statusOf(site, user.accessToken), await statusOf(site, other.accessToken)]).toEqual([
      200, 401,
    ]);
    expect((await logIn(site, user.email, NEW_PASSWORD)).status).toBe(200);
  });

  test('guessing is slowed, from one address or many, and the owner still gets in', async () => {
    const site = await start({ TRUST_PROXY: '1' });
    const { email } = await site.user();
    const from = (host, password = 'Wrong-guess-1') =>
      logIn(site, email, password, { 'x-forwarded-for': `${Math.random()}, 192.0.2.${host}` });

    const burst = await Promise.all(Array.from({ length: 9 }, () => from(1)));
    expect(burst.filter(({ status }) => status === 400)).toHaveLength(5);
    expect(burst.find(({ status }) => status === 429).headers.get('retry-after')).toBe('60');

    for (let host = 2; host < 17; host++) await from(host);
    expect([(await from(50)).status, (await from(50)).status]).toEqual([400, 429]);
    expect((await from(99, PASSWORD)).status).toBe(200);
    await site.jump(MINUTE);
    expect((await from(1, PASSWORD)).status).toBe(200);
  });

  test('a classmate guessing from the same address cannot keep out a browser that has logged in before', async () => {
    const site = await start();
    const { email, returningToken } = await site.user();
    const withToken = async (token, password) =>
      (await site.http('POST /auth/login', { body: { email, password, returningToken: token } })).status;
    for (let guess = 0; guess < 5; guess++) await withToken(undefined, NEW_PASSWORD);
    expect([
      await withToken('made-up', PASSWORD),
      await withToken(returningToken, NEW_PASSWORD),
      await withToken(returningToken, PASSWORD),
    ]).toEqual([429, 400, 200]);
  });

  test('a forwarding header is ignored unless a proxy is trusted', async () => {
    const site = await start();
    const email = newEmail();
    const statuses = [];
    for (let host = 0; host < 6; host++)
      statuses.push((await logIn(site, email, PASSWORD, { 'x-forwarded-for': `192.0.2.${host}` })).status);
    expect(statuses).toEqual([400, 400, 400, 400, 400, 429]);
  });
});
