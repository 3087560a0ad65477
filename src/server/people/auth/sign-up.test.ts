import { request } from 'node:http';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const details = (changes) => ({
  firstName: 'Player',
  lastName: 'One',
  email: newEmail(),
  password: PASSWORD,
  ...changes,
});
const keysOf = ({ body }) => body.errors.map(({ field, key }) => `${field} ${key}`);

onEachDatabase((start) => {
  test('a sign-up is confirmed by mail, and only then can log in', async () => {
    const site = await start({}, { withMail: true });
    const body = details({ next: '/join/ABCDEF' });
    expect(await site.http('POST /auth/register', { body })).toMatchObject({
      status: 201,
      body: { isConfirmed: false },
    });
    expect(await site.http('POST /auth/login', { body })).toMatchObject({
      status: 403,
      body: { code: 'EMAIL_NOT_VERIFIED' },
    });
    const wrong = await site.http('POST /auth/login', { body: { ...body, password: 'Not-the-one-1' } });
    expect(wrong).toMatchObject({ status: 400, body: { code: 'INVALID_CREDENTIALS' } });

    const mail = await site.mailbox.waitFor(body.email);
    expect(mail.link).toBe(`${site.origin}/confirm-email?token=${mail.token}&lng=en`);
    expect(mail.html).toContain(`href="${mail.link.replace('&', '&#38;')}"`);
    for (let use = 0; use < 2; use++) {
      expect(await site.http(`GET /auth/confirm-email?token=${mail.token}`)).toMatchObject({
        status: 200,
        body: { next: '/join/ABCDEF' },
      });
    }

    const { body: login } = await site.http('POST /auth/login', { body });
    const user = {
      id: login.id,
      _id: login.id,
      firstName: 'Player',
      lastName: 'One',
      fullName: 'Player One',
      email: body.email,
      image: null,
      isAdmin: false,
      score: 0,
    };
    expect(login).toMatchObject({
      ...user,
      accessToken: expect.any(String),
      refreshToken: expect.any(String),
    });
    expect((await site.http('GET /auth/me', { token: login.accessToken })).body).toMatchObject(user);

    const stored = await Promise.all(
      ['credentials', 'users', 'logins', 'access_tokens', 'link_tokens', 'outbox'].map((table) =>
        site.sql.selectFrom(table).selectAll().execute(),
      ),
    );
    expect(stored[0][0].password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    for (const secret of [mail.token, login.accessToken, login.refreshToken, PASSWORD]) {
      expect(JSON.stringify([stored, site.logged])).not.toContain(secret);
    }
  });

  test('every broken rule is listed', async () => {
    const site = await start();
    const register = (body) => site.http('POST /auth/register', { body });
    expect(
      keysOf(
        await register({ firstName: ',', lastName: `${'x'.repeat(50)}،`, email: 'nope', password: ' ' }),
      ),
    ).toEqual([
      'firstName validation.firstNameMin',
      'firstName validation.firstNameComma',
      'lastName validation.lastNameMax',
      'lastName validation.lastNameComma',
      'email validation.emailInvalid',
      ...['Min8', 'Upper', 'Lower', 'Number', 'Special'].map((rule) => `password validation.password${rule}`),
    ]);
    expect(keysOf(await register({}))).toContain('email validation.emailRequired');
    expect(keysOf(await register(details({ firstName: 'a\u0000b' })))).toEqual([
      'firstName validation.firstNameInvalid',
    ]);
    expect(keysOf(await register(details({ email: `${'a'.repeat(250)}@b.co` })))).toEqual([
      'email validation.emailInvalid',
    ]);
    expect(keysOf(await register(details({ password: `Aa1!${'x'.repeat(125)}` })))).toEqual([
      'password validation.passwordMax',
    ]);
    expect(keysOf(await register(details({ firstName: 'a', password: 'P@ssw0rd' })))).toEqual([
      'firstName validation.firstNameMin',
      'password validation.passwordCommon',
    ]);
    for (const password of [
      'P@ssw0rd',
      'Connect4!',
      'Chess2027!',
      'Password1!',
      'Qwerty123!',
      'Admin@123',
      'Connect4!',
      'Chess2027!',
    ]) {
      expect(keysOf(await register(details({ password })))).toEqual(['password validation.passwordCommon']);
    }
  });

  test('Arabic typing is understood: pasted marks, Arabic digits and caseless passwords', async () => {
    const site = await start();
    const password = 'كلمة سرّي ٤٢؟ e\u0301';
    await site.user({ email: ' \u200fUser٢@Example.test\u200e ', password });
    const logIn = (typed) =>
      site.http('POST /auth/login', { body: { email: 'user2@example.test', password: typed } });
    expect((await logIn(password.normalize('NFC'))).status).toBe(200);
    expect((await logIn(password.replace('٤٢', '42'))).status).toBe(400);
    expect((await logIn(` ${password}`)).status).toBe(400);
  });

  test('an address is taken once, even by sign-ups that race', async () => {
    const site = await start();
    const body = details();
    const isUnique = async () => (await site.http('POST /auth/check-email', { body })).body.isUnique;
    expect(await isUnique()).toBe(true);
    const answers = await Promise.all([1, 2, 3].map(() => site.http('POST /auth/register', { body })));
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      201,
      'EMAIL_TAKEN',
      'EMAIL_TAKEN',
    ]);
    expect(await isUnique()).toBe(false);
  });

  test('a link lasts 24 hours, and an unconfirmed sign-up 7 days', async () => {
    const site = await start({}, { withMail: true });
    const body = details();
    await site.http('POST /auth/register', { body });
    const { token } = await site.mailbox.waitFor(body.email);
    await site.jump(DAY);
    expect((await site.http(`GET /auth/confirm-email?token=${token}`)).body.code).toBe('INVALID_TOKEN');
    expect((await site.http('POST /auth/register', { body })).status).toBe(409);
    site.clock.now += 6 * DAY;
    expect((await site.http('POST /auth/register', { body })).status).toBe(201);
  });

  test('mail is in the language asked for, and a name in it stays text', async () => {
    const site = await start(
      { MAIL_FROM: 'Club <club@example.test>', PUBLIC_URL: 'https://games.example' },
      { withMail: true },
    );
    const body = details({ language: 'ar', firstName: '<b>{{site}} $t(mail:fallback)' });
    await site.http('POST /auth/register', { body, headers: { 'x-forwarded-host': 'elsewhere.example' } });
    const mail = await site.mailbox.waitFor(body.email);
    expect(mail.subject).toBe('تأكيد بريدك الإلكتروني في موقع «دورك»');
    expect(mail.from.address).toBe('club@example.test');
    expect(mail.link).toMatch(/^https:\/\/games\.example\/confirm-email/);
    expect(mail.text).toContain(`\u2068${body.firstName}\u2069`);
    expect(mail.html).toContain('dir="rtl"');
    expect(mail.html).not.toContain('<b>');
  });

  test('resends answer alike for any address, and send one mail a minute', async () => {
    const site = await start({}, { withMail: true });
    const body = details();
    await site.http('POST /auth/register', { body });
    const resendAll = async () => {
      for (const route of ['resend-verification', 'resend-verification-email']) {
        for (const email of [body.email, newEmail()]) {
          expect(await site.http(`POST /auth/${route}`, { body: { email } })).toMatchObject({
            status: 200,
            body: { success: true },
          });
        }
      }
      await site.runJobs();
    };
    await resendAll();
    expect(site.mailbox.to(body.email)).toHaveLength(1);
    await site.jump(MINUTE);
    await resendAll();
    expect(site.mailbox.to(body.email)).toHaveLength(2);
  });

  test('a mail outage, even across a restart, loses no sign-up', async () => {
    const site = await start({}, { withMail: true });
    site.mailbox.state.refuseWith = 451;
    const body = details();
    expect((await site.http('POST /auth/register', { body })).status).toBe(201);
    await site.runJobs();
    await site.jump(MINUTE);
    expect(site.mailbox.state.refusals).toBe(2);
    await site.close();

    site.mailbox.state.refuseWith = null;
    const restarted = await start({ ...site.env, SMTP_URL: site.mailbox.url }, { clock: site.clock });
    await restarted.jump(MINUTE);
    const { token } = await site.mailbox.waitFor(body.email);
    expect((await restarted.http(`GET /auth/confirm-email?token=${token}`)).status).toBe(200);
    await restarted.jump(10 * MINUTE);
    expect(site.mailbox.to(body.email)).toHaveLength(1);
  });

  test('a recipient that the mail server rejects for good is not tried again', async () => {
    const site = await start({}, { withMail: true });
    site.mailbox.state.refuseWith = 550;
    await site.http('POST /auth/register', { body: details() });
    await site.runJobs();
    await site.jump(10 * MINUTE);
    expect(site.mailbox.state.refusals).toBe(1);
  });

  test('with no mail server the link is printed, and returned only to someone at the machine', async () => {
    const site = await start({ CONFIRM_EMAIL: 'on' });
    const linkFrom = async (server, headers) =>
      (await server.http('POST /auth/register', { body: details(), headers })).body.confirmationLink;
    const link = await linkFrom(site);
    expect((await site.http(`GET /auth/confirm-email${new URL(link).search}`)).status).toBe(200);
    expect((await until(() => site.printed[0])).split('\n')[1]).toMatch(
      /^http:\S+\/confirm-email\?token=\S+$/,
    );

    for (const name of ['x-forwarded-for', 'forwarded', 'x-real-ip'])
      expect(await linkFrom(site, { [name]: '127.0.0.1' })).toBeUndefined();
    for (const env of [{ TRUST_PROXY: '1' }, { PUBLIC_URL: 'http://localhost:3000' }]) {
      expect(await linkFrom(await start({ CONFIRM_EMAIL: 'on', ...env }))).toBeUndefined();
    }
    const underAnotherName = await new Promise((resolve) => {
      const headers = { host: 'games.test', 'content-type': 'application/json' };
      request(`${site.origin}/api/auth/register`, { method: 'POST', headers }, (response) =>
        response.on('data', resolve),
      ).end(JSON.stringify(details()));
    });
    expect(JSON.parse(underAnotherName)).toEqual({ email: expect.any(String), isConfirmed: false });
  });

  test('a class of 40 behind one address can all register and log in within a minute', async () => {
    const site = await start();
    const users = await Promise.all(Array.from({ length: 40 }, () => site.user()));
    expect(new Set(users.map(({ accessToken }) => accessToken)).size).toBe(40);
  });
});
