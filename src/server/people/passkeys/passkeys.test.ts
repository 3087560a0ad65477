import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../protocol/constants';
import { newAuthenticator } from '../../testing/authenticator';
import { PASSWORD, QUICK_WIN, newEmail, play, startGame } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';

async function addPasskey(site, token, body = {}) {
  const device = newAuthenticator(site.origin);
  const options = await site.http('POST /auth/passkeys/options', { token, body });
  if (options.status !== 200) return { refusal: options.body.code };
  const request = { token, body: { name: body.name, passkey: device.make(options.body) } };
  const { body: made } = await site.http('POST /auth/passkeys', request);
  const http = (route, sent) => site.http(route, { token: made.accessToken, body: sent });
  return { ...made, device, request, http };
}

const signed = async (site, device, how) =>
  device.use((await site.http('POST /auth/passkeys/challenge')).body, how);
const logIn = (site, passkey) => site.http('POST /auth/passkeys/login', { body: { passkey } });
const recover = (site, recoveryCode) => site.http('POST /auth/recovery', { body: { recoveryCode } });

onEachDatabase((start) => {
  test('a guest keeps their points with a passkey, and logs in with it or with the recovery code', async () => {
    const site = await start();
    const [guest, other] = [await site.guest('Falcon 7'), await site.guest()];
    await play([guest, other], await startGame(guest, other), QUICK_WIN.connect4);
    const member = await addPasskey(site, guest.accessToken);
    expect(member).toMatchObject({ id: guest.id, isGuest: false, email: '', fullName: 'Falcon 7' });
    expect((await site.http('GET /users/leaderboard')).body).toMatchObject([{ userId: guest.id }]);

    const repeated = await site.http('POST /auth/passkeys', member.request);
    expect(repeated.body).toMatchObject({ id: guest.id, recoveryCode: member.recoveryCode });
    expect((await member.http('GET /auth/passkeys')).body).toHaveLength(1);

    const answer = await signed(site, member.device);
    expect((await logIn(site, answer)).body.id).toBe(guest.id);
    expect((await logIn(site, answer)).body.code).toBe('PASSKEY_REFUSED');
    const code = member.recoveryCode;
    for (const typed of [code, ` ${code.toLowerCase().replaceAll('-', ' ')}\u200f`, `Dorak code: ${code}.`])
      expect((await recover(site, typed)).body.id).toBe(guest.id);
    expect((await recover(site, code.slice(1))).body.code).toBe('WRONG_RECOVERY_CODE');
    expect(JSON.stringify(await site.sql.selectFrom('recovery_codes').selectAll().execute())).not.toContain(
      code.slice(0, 4) + code.slice(5, 9),
    );
  });

  test('an admin’s reset link gives a member who has no address a new recovery code, once', async () => {
    const site = await start();
    const [admin, member] = [await adminOf(site), await addPasskey(site, undefined, { name: 'Lynx 3' })];
    const { body } = await admin.http(`POST /admin/users/${member.id}/reset-link`, { reason: 'Lost phone' });
    const token = new URL(body.link).searchParams.get('token');
    const use = (requestId) => site.http('POST /auth/reset-recovery-code', { body: { token, requestId } });
    expect((await site.http('POST /auth/check-reset-link', { body: { token } })).body.hasNoAddress).toBe(
      true,
    );

    const { recoveryCode } = (await use('a'.repeat(32))).body;
    expect((await use('a'.repeat(32))).body).toEqual({ recoveryCode });
    expect((await use('b'.repeat(32))).body.code).toBe('INVALID_TOKEN');
    expect((await member.http('GET /auth/passkeys')).status).toBe(401);
    expect((await logIn(site, await signed(site, member.device))).body.code).toBe('PASSKEY_UNKNOWN');
    expect((await recover(site, member.recoveryCode)).body.code).toBe('WRONG_RECOVERY_CODE');
    expect((await recover(site, recoveryCode)).body.id).toBe(member.id);
  });

  test('an answer for another site, key, challenge or caller is refused', async () => {
    const site = await start();
    const member = await addPasskey(site, undefined, { name: 'Lynx 3' });
    const forged = {
      ...(await signed(site, newAuthenticator(site.origin))),
      id: member.device.id,
      rawId: member.device.id,
    };
    const late = await signed(site, member.device);
    const elsewhere = await signed(site, member.device, { origin: 'https://other.example' });
    for (const passkey of [
      forged,
      elsewhere,
      member.device.use({ challenge: 'abcd' }),
      { id: member.device.id },
    ])
      expect((await logIn(site, passkey)).body.code).toBe('PASSKEY_REFUSED');
    expect((await logIn(site, await signed(site, newAuthenticator(site.origin)))).body.code).toBe(
      'PASSKEY_UNKNOWN',
    );

    const { body: options } = await member.http('POST /auth/passkeys/options');
    const device = newAuthenticator(site.origin);
    const withCertificate = device.make(options, {
      fmt: 'packed',
      statement: [['x5c', [new Uint8Array(4)]]],
    });
    expect((await member.http('POST /auth/passkeys', { passkey: withCertificate })).body.code).toBe(
      'PASSKEY_REFUSED',
    );
    const asVisitor = await site.http('POST /auth/passkeys', {
      body: { name: 'Owl 1', passkey: device.make(options) },
    });
    expect(asVisitor.body.code).toBe('PASSKEY_REFUSED');
    await site.jump(11 * MINUTE);
    expect((await logIn(site, late)).body.code).toBe('PASSKEY_REFUSED');
  });

  test('a browser left logged in cannot change how its member logs in, or delete them', async () => {
    const site = await start();
    const member = await addPasskey(site, undefined, { name: 'Lynx 3' });
    const other = await addPasskey(site, undefined, { name: 'Owl 1' });
    await site.jump(11 * MINUTE);
    const body = { id: member.device.id, email: newEmail(), newPassword: PASSWORD };
    for (const path of [
      'auth/passkeys/options',
      'auth/passkeys/remove',
      'auth/recovery-code',
      'auth/address',
      'users/delete',
    ]) {
      const codeWith = async (proof) => (await member.http(`POST /${path}`, { ...body, ...proof })).body.code;
      expect(await codeWith({})).toBe('PROOF_REQUIRED');
      expect(await codeWith({ password: other.recoveryCode })).toBe('WRONG_RECOVERY_CODE');
      expect(await codeWith({ passkey: await signed(site, other.device) })).toBe('PASSKEY_UNKNOWN');
    }
    const proof = { password: member.recoveryCode };
    expect((await member.http('POST /auth/passkeys/remove', { ...body, ...proof })).body.code).toBe(
      'LAST_PASSKEY',
    );
    const { recoveryCode } = (await member.http('POST /auth/recovery-code', proof)).body;
    expect((await recover(site, member.recoveryCode)).status).toBe(400);
    expect((await recover(site, recoveryCode)).status).toBe(200);

    expect(
      (await member.http('POST /users/delete', { passkey: await signed(site, member.device) })).status,
    ).toBe(200);
    expect((await logIn(site, await signed(site, member.device))).body.code).toBe('PASSKEY_UNKNOWN');
    expect((await recover(site, recoveryCode)).status).toBe(400);
  });

  test('an address added later works only once it is confirmed, and one that never is costs the member nothing', async () => {
    const site = await start({}, { withMail: true });
    const member = await addPasskey(site, undefined, { name: 'Lynx 3' });
    const mistyped = newEmail();
    await member.http('POST /auth/address', { email: mistyped, newPassword: PASSWORD });
    expect((await member.http('GET /auth/me')).body).toMatchObject({ email: '', pendingEmail: mistyped });
    const withPassword = (email) => site.http('POST /auth/login', { body: { email, password: PASSWORD } });
    expect((await withPassword(mistyped)).body.code).toBe('EMAIL_NOT_VERIFIED');
    expect((await member.http('PUT /daily-mail', { isOn: true })).status).toBe(403);
    await site.http('POST /auth/request-reset-password', { body: { email: mistyped } });
    expect(await site.sql.selectFrom('outbox').select('kind').execute()).toEqual([{ kind: 'confirm' }]);
    await site.mailbox.waitFor(mistyped);

    await site.jump(8 * DAY);
    const { body: again } = await logIn(site, await signed(site, member.device));
    expect(again).toMatchObject({ id: member.id, isGuest: false, fullName: 'Lynx 3' });
    expect(again.pendingEmail).toBeUndefined();
    const email = newEmail();
    await site.http('POST /auth/address', {
      token: again.accessToken,
      body: { email, newPassword: PASSWORD },
    });
    await site.http(`GET /auth/confirm-email?token=${(await site.mailbox.waitFor(email)).token}`);
    expect((await withPassword(email)).body).toMatchObject({ id: member.id, email });
  });

  test('a member with a password needs it to add a passkey, which must then stand in for their second factor too', async () => {
    const site = await start();
    const user = await site.user();
    expect(await addPasskey(site, user.accessToken, { password: 'wrong' })).toEqual({
      refusal: 'WRONG_PASSWORD',
    });
    const { device, recoveryCode } = await addPasskey(site, user.accessToken, { password: PASSWORD });
    expect(recoveryCode).toBeUndefined();
    const { secret } = (await user.http('POST /auth/second-factor', { password: PASSWORD })).body;
    await user.http('POST /auth/second-factor/confirm', {
      code: new TOTP({ secret }).generate({ timestamp: site.clock.now }),
    });
    expect((await logIn(site, await signed(site, device))).body.code).toBe('PASSKEY_REFUSED');
    expect((await logIn(site, await signed(site, device, { isVerified: true }))).body.id).toBe(user.id);
  });
});
