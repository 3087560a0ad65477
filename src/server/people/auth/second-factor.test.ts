import { createHmac } from 'node:crypto';
import { Secret, URI } from 'otpauth';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { dorak } from '../../testing/process';
import { onEachDatabase } from '../../testing/site';
import { authenticatorLink } from './authenticator-link';

/** RFC 6238 worked by hand, as any app would. */
function codeAt(secret, now) {
  const step = Buffer.alloc(8);
  step.writeBigInt64BE(BigInt(Math.floor(now / 30_000)));
  const mac = createHmac('sha1', Secret.fromBase32(secret).bytes).update(step).digest();
  return `${(mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6}`.padStart(6, '0');
}

async function setUp(site, details) {
  const user = await site.user(details);
  const logIn = (code, password = PASSWORD) =>
    site.http('POST /auth/login', { body: { email: user.email, password, code } });
  const answer = async (...given) => (await logIn(...given)).body.code ?? 'in';
  const { secret, recoveryCodes } = (await user.http('POST /auth/second-factor', { password: PASSWORD }))
    .body;
  const code = () => codeAt(secret, site.clock.now);
  const confirm = (typed = code()) => user.http('POST /auth/second-factor/confirm', { code: typed });
  return { user, logIn, answer, code, confirm, recoveryCodes };
}

test.each([
  ['دورك', 'دورك'],
  ['نادي مدرسة الأمير عبد الرحمن للشطرنج', 'نادي مدرسة'],
  ['ع'.repeat(40), 'ع'.repeat(12)],
  ['Chess & Go: Club #1', 'Chess & Go: Club #1'],
])('the QR code for the site %s can be scanned, and an app reads it as %s', (siteName, issuer) => {
  const secret = new Secret({ size: 20 }).base32;
  const link = authenticatorLink(secret, siteName, `${'a'.repeat(64)}@${'مدرسة'.repeat(10)}.test`);
  expect(encode(link, { ecc: 'M', border: 0 }).size).toBeLessThanOrEqual(57);
  const app = URI.parse(link);
  expect([app.issuer, app.generate({ timestamp: MINUTE })]).toEqual([issuer, codeAt(secret, MINUTE)]);
});

onEachDatabase((start) => {
  test('a set-up that was left can be found, and finished with the key that was scanned', async () => {
    const site = await start();
    const { user, confirm } = await setUp(site);
    const status = async (each) => (await each.http('GET /auth/second-factor')).body.isUnfinished;
    expect([await status(user), await status(await site.user())]).toEqual([true, false]);
    expect((await confirm()).status).toBe(200);
    expect(await status(user)).toBe(false);
  });

  test('it changes nothing until confirmed; then a password is not enough, and a code works once', async () => {
    const site = await start();
    const signUp = {
      firstName: 'Sam',
      lastName: 'Lee',
      email: newEmail(),
      password: PASSWORD,
      requestId: 'r'.repeat(16),
    };
    const { user, logIn, answer, code, confirm, recoveryCodes } = await setUp(site, signUp);
    const elsewhere = (await logIn()).body;
    expect((await confirm(recoveryCodes[0])).body.code).toBe('WRONG_CODE');
    expect([(await confirm()).status, (await confirm()).status]).toEqual([200, 200]);
    expect((await site.http('GET /auth/me', { token: elsewhere.accessToken })).status).toBe(401);
    expect((await user.http('POST /auth/second-factor', { password: PASSWORD })).status).toBe(409);

    expect([await answer(), await answer(code())]).toEqual(['SECOND_FACTOR_REQUIRED', 'WRONG_CODE']);
    expect((await site.http('POST /auth/register', { body: signUp })).body.code).toBe(
      'SECOND_FACTOR_REQUIRED',
    );
    site.clock.now += 30_000;
    expect(await answer(code(), 'Wrong-Password-1')).toBe('INVALID_CREDENTIALS');
    const inArabic = code()
      .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])
      .replace(/^.../, '$& ');
    expect((await Promise.all([answer(inArabic), answer(code())])).sort()).toEqual(['WRONG_CODE', 'in']);
    const late = code();
    site.clock.now += 2 * MINUTE;
    expect(await answer(late)).toBe('WRONG_CODE');
  });

  test('a login whose reply was lost can be sent again with its code, and a new password needs another', async () => {
    const site = await start({}, { clock: { now: Date.now() - 2 * MINUTE } });
    const { user, code, confirm } = await setUp(site);
    await confirm();
    site.clock.now += 30_000;
    const logIn = async (id) =>
      (
        await site.http('POST /auth/login', {
          body: { email: user.email, password: PASSWORD, code: code(), requestId: id.repeat(16) },
        })
      ).status;
    expect([await logIn('a'), await logIn('a'), await logIn('b')]).toEqual([200, 200, 400]);

    site.clock.now += 30_000;
    const change = { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` };
    expect((await user.http('POST /auth/change-password', change)).body.code).toBe('SECOND_FACTOR_REQUIRED');
    expect((await user.http('POST /auth/change-password', { ...change, code: code() })).status).toBe(200);
    expect((await dorak(site.env, 'log-out', user.email)).output).toContain('Logins ended: 1.');
    expect((await user.http('GET /auth/me')).status).toBe(401);
  });

  test('guessing is slowed, which a recovery code gets past, once', async () => {
    const site = await start();
    const { user, answer, confirm, recoveryCodes } = await setUp(site);
    await confirm();
    const answers = [];
    for (let guess = 0; guess < 6; guess++) answers.push(await answer('12345'));
    expect(answers).toEqual([...Array(5).fill('WRONG_CODE'), 'RATE_LIMITED']);
    const typed = ` ${recoveryCodes[1].toLowerCase()}\n`;
    expect([await answer(typed), await answer(typed)]).toEqual(['in', 'WRONG_CODE']);
    const { body } = await user.http('GET /users/export');
    expect(body.profile.hasSecondFactor).toBe(true);
    const stored = await site.sql.selectFrom('second_factors').selectAll().executeTakeFirst();
    expect(JSON.stringify([body, site.logged])).not.toContain(stored.secret);
    expect(stored.recovery_hashes).not.toContain(recoveryCodes[0].replaceAll('-', ''));
  });

  test('it is removed with a password and a code, by the operator, or with the account', async () => {
    const site = await start({}, { clock: { now: Date.now() } });
    const [own, lost, leaving] = [await setUp(site), await setUp(site), await setUp(site)];
    for (const each of [own, lost, leaving]) await each.confirm();
    site.clock.now += 30_000;
    const remove = async (password, code) =>
      (await own.user.http('POST /auth/second-factor/remove', { password, code })).status;
    expect([
      await remove('wrong', own.code()),
      await remove(PASSWORD, ''),
      await remove(PASSWORD, own.code()),
    ]).toEqual([400, 400, 200]);
    expect((await dorak(site.env, 'clear-second-factor', lost.user.email)).code).toBe(0);
    expect([await own.answer(), await lost.answer()]).toEqual(['in', 'in']);
    expect((await lost.user.http('GET /auth/me')).status).toBe(401);
    const leave = (code) => leaving.user.http('POST /users/delete', { password: PASSWORD, code });
    expect((await leave()).body.code).toBe('SECOND_FACTOR_REQUIRED');
    await leave(leaving.code());
    expect(await site.sql.selectFrom('second_factors').selectAll().execute()).toEqual([]);
  });
});
