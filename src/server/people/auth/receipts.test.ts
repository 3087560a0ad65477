import { expect, test } from 'vitest';
import { PASSWORD, newEmail } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

const [NEW_PASSWORD, OTHER_PASSWORD] = ['Amber-Lantern-57', 'Green-Window-31'];
const requestId = 'a-random-request-id';

/** Sends a request twice at once and again later, then as a different request. Returns the refusals of those. */
async function refusalsAfterRepeats(send, passwordField) {
  const replies = await Promise.all([send({ requestId }), send({ requestId })]);
  replies.push(await send({ requestId }));
  expect(replies[0].status).toBeLessThan(300);
  for (const { status, body } of replies)
    expect([status, body]).toEqual([replies[0].status, replies[0].body]);
  const others = [{}, { requestId: `not-${requestId}` }, { requestId, [passwordField]: OTHER_PASSWORD }];
  return new Set(await Promise.all(others.map(async (other) => (await send(other)).body.code)));
}

onEachDatabase((start) => {
  test('a sign-up, reset or change of password that is sent again gets its first answer', async () => {
    const site = await start({}, { withMail: true });
    const email = newEmail();
    const sender = (route, body, token) => (more) => site.http(route, { body: { ...body, ...more }, token });

    const signUp = sender('POST /auth/register', {
      firstName: 'Sara',
      lastName: 'Ali',
      email,
      password: PASSWORD,
    });
    expect(await refusalsAfterRepeats(signUp, 'password')).toEqual(new Set(['EMAIL_TAKEN']));
    await site.mailbox.waitFor(email);
    const receiptAsLink = encodeURIComponent(`${email} ${requestId}`);
    expect((await site.http(`GET /auth/confirm-email?token=${receiptAsLink}`)).status).toBe(400);

    await site.http('POST /auth/request-reset-password', { body: { email } });
    const { token } = await site.mailbox.waitFor(email, 2);
    const reset = sender('POST /auth/reset-password', { token, newPassword: NEW_PASSWORD });
    expect(await refusalsAfterRepeats(reset, 'newPassword')).toEqual(new Set(['INVALID_TOKEN']));

    const { body: login } = await site.http('POST /auth/login', { body: { email, password: NEW_PASSWORD } });
    const passwords = { currentPassword: NEW_PASSWORD, newPassword: PASSWORD };
    const change = sender('POST /auth/change-password', passwords, login.accessToken);
    expect(await refusalsAfterRepeats(change, 'newPassword')).toEqual(new Set(['WRONG_PASSWORD']));
  });
});
