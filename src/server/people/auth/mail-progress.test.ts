import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { startMailbox } from '../../testing/mailbox';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const REQUEST_ID = 'the-sign-up-request';

async function register(site, token) {
  const body = {
    firstName: 'Layla',
    lastName: 'Haddad',
    email: newEmail(),
    password: PASSWORD,
    requestId: REQUEST_ID,
  };
  await site.http('POST /auth/register', { body, token });
  await site.runJobs();
  return body.email;
}

const progressOf = (site, body, token) =>
  until(async () => {
    const { progress } = (await site.http('POST /auth/mail-progress', { body, token })).body;
    return progress !== 'pending' && progress;
  });

onEachDatabase((start) => {
  test('whoever signed up learns that their mail is delayed, sent or rejected', async () => {
    const site = await start({}, { withMail: true });
    site.mailbox.state.refuseWith = 451;
    const own = { email: await register(site), requestId: REQUEST_ID };
    await site.jump(MINUTE);
    expect(await progressOf(site, own)).toBe('delayed');
    site.mailbox.state.refuseWith = null;
    await site.jump(MINUTE);
    expect(await progressOf(site, own)).toBe('sent');

    // The first mail's link still works, and must not pass for the second's.
    site.mailbox.state.refuseWith = 550;
    await site.jump(MINUTE);
    await site.http('POST /auth/resend-verification', { body: own });
    expect(await progressOf(site, own)).toBe('rejected');
  });

  test('only the sign-up’s own request, guest or password learns of a rejection', async () => {
    const site = await start({}, { withMail: true });
    const [guest, stranger] = [await site.guest(), await site.guest()];
    site.mailbox.state.refuseWith = 550;
    const email = await register(site, guest.accessToken);
    expect(await progressOf(site, { email }, guest.accessToken)).toBe('rejected');

    const body = { email, requestId: 'a-request-to-log-in' };
    await site.http('POST /auth/login', { body: { ...body, password: `not ${PASSWORD}` } });
    for (const question of [body, { email }, { email: newEmail() }, {}])
      expect(await progressOf(site, question, stranger.accessToken)).toBe('unknown');
    await site.http('POST /auth/login', { body: { ...body, password: PASSWORD } });
    expect(await progressOf(site, body)).toBe('rejected');
  });

  test('anyone learns that mail is down, with no mail waiting, and asking often troubles the mail server once', async () => {
    let [isDown, connections] = [true, 0];
    const refusal = Object.assign(new Error('Closed'), { responseCode: 421 });
    const mailbox = await startMailbox({ onConnect: (_, done) => (connections++, done(isDown && refusal)) });
    onTestFinished(() => mailbox.close());
    const site = await start({ SMTP_URL: mailbox.url, CONFIRM_EMAIL: 'on' });
    for (let asked = 0; asked < 5; asked++)
      expect(await progressOf(site, { email: newEmail() })).toBe('delayed');
    expect(connections).toBe(1);

    isDown = false;
    await site.jump(MINUTE);
    await until(async () => (await progressOf(site, {})) === 'unknown');
  });
});
