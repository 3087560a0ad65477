import { Socket } from 'node:net';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { PASSWORD, newEmail } from '../../testing/client';
import { startMailbox } from '../../testing/mailbox';
import { makeCertificate } from '../../testing/services';
import { emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';
import { faultOf } from '../../platform/mail/fault';

const reply = (responseCode, words) => Object.assign(new Error(words), { responseCode });
const healthOf = async (site) => (await site.http('GET /health')).body;
const works = async (site, { token }) =>
  (await site.http(`GET /auth/confirm-email?token=${token}`)).status === 200;

async function register(site) {
  const body = { firstName: 'Player', lastName: 'One', email: newEmail(), password: PASSWORD };
  expect((await site.http('POST /auth/register', { body })).status).toBe(201);
  return body.email;
}

async function mailboxWith(options) {
  const mailbox = await startMailbox(options);
  onTestFinished(() => mailbox.close());
  return mailbox;
}

onEachDatabase((start) => {
  test('a mail that is acknowledged after minutes is sent once, and holds up no other', async () => {
    const timeouts = vi.spyOn(Socket.prototype, 'setTimeout');
    onTestFinished(() => timeouts.mockRestore());
    const site = await start({}, { withMail: true });
    let acknowledge;
    site.mailbox.state.answer = () => new Promise((resolve) => (acknowledge = resolve));
    const slow = await register(site);
    const mail = await site.mailbox.waitFor(slow);
    expect(timeouts).toHaveBeenCalledWith(10 * MINUTE);

    site.mailbox.state.answer = () => undefined;
    site.clock.now += 9 * MINUTE;
    await site.mailbox.waitFor(await register(site));
    acknowledge();
    await site.runJobs();
    await site.jump(10 * MINUTE);
    expect([site.mailbox.to(slow).length, await works(site, mail)]).toEqual([1, true]);
  });

  test('a mail that is never acknowledged keeps its link, and is repeated once', async () => {
    const site = await start({}, { withMail: true });
    site.mailbox.state.answer = site.mailbox.hangUp;
    const email = await register(site);
    await site.runJobs();
    for (let round = 0; round < 3; round++) await site.jump(2 * MINUTE);
    const mails = site.mailbox.to(email);
    expect(await Promise.all(mails.map((mail) => works(site, mail)))).toEqual([true, true]);
  });

  test('mail that may not be relayed is kept, tried less and less often, and reported', async () => {
    let [isDenied, tries] = [true, 0];
    const onRcptTo = (_, __, done) => (tries++, done(isDenied && reply(554, '5.7.1 Relay access denied')));
    const mailbox = await mailboxWith({ onRcptTo });
    const site = await start({ SMTP_URL: mailbox.url, CONFIRM_EMAIL: 'on' }, { expectErrors: true });
    const email = await register(site);
    await site.runJobs();
    for (let round = 0; round < 12; round++) await site.jump(20 * SECOND);
    expect([tries, await healthOf(site)]).toEqual([3, { status: 'degraded', mail: 'refused' }]);
    expect(site.logged.filter(({ msg }) => msg.includes('Check SMTP_URL'))).toMatchObject([
      { level: 50, reason: expect.stringContaining('Relay access denied') },
    ]);

    isDenied = false;
    await site.jump(15 * MINUTE);
    expect(await works(site, mailbox.to(email)[0])).toBe(true);
    expect(await healthOf(site)).toEqual({ status: 'ok', mail: 'ok' });
  });
});

test('a message that is rejected for what it holds is given up', async () => {
  const site = await startSite(await emptyDatabase('sqlite'), { withMail: true });
  site.mailbox.state.answer = () => reply(554, '5.7.1 Rejected as spam');
  const email = await register(site);
  await site.runJobs();
  await site.jump(20 * MINUTE);
  expect([site.mailbox.to(email).length, (await healthOf(site)).mail]).toEqual([1, 'ok']);
});

test.runIf(inject('hasOpenSsl')).each([
  ['smtps', { secure: true }],
  ['smtp', { disabledCommands: [] }],
])('over %s with TLS, a wrong password pauses all mail, and the right one sends it', async (scheme, tls) => {
  const { key, cert } = makeCertificate();
  const secret = 'p#ss/w?rd@100%';
  let logins = 0;
  const onAuth = ({ username, password }, { secure }, done) => {
    logins++;
    const isRight = secure && username === 'club@example.test' && password === secret;
    done(isRight ? null : reply(535, '5.7.8 Bad credentials'), { user: username });
  };
  const mailbox = await mailboxWith({ ...tls, key, cert, authOptional: false, onAuth });
  const database = await emptyDatabase('sqlite');
  const withPassword = (password) => ({
    ...database,
    CONFIRM_EMAIL: 'on',
    MAIL_FROM: "'Club, Cairo <club@example.test>'",
    SMTP_URL: `${scheme}://club@example.test:${password}@${new URL(mailbox.url).host}?requireTLS=true&tls.ca=${encodeURIComponent(cert)}`,
  });

  const site = await startSite(withPassword('mistyped'), { expectErrors: true });
  const emails = [await register(site)];
  await until(async () => (await healthOf(site)).mail === 'refused');
  emails.push(await register(site), await register(site));
  for (let round = 0; round < 12; round++) await site.jump(20 * SECOND);
  expect(logins).toBe(3);
  expect(JSON.stringify(site.logged)).not.toContain('mistyped');
  await site.close();

  const mended = await startSite(withPassword(secret), { clock: site.clock });
  for (const email of emails) {
    const mail = await mailbox.waitFor(email);
    expect(mail.from).toEqual({ name: 'Club, Cairo', address: 'club@example.test' });
    expect(await works(mended, mail)).toBe(true);
  }
});

test.each([
  ['RCPT TO', '550 5.1.1 <sender@example.test>: User unknown in relay recipient table', 'undeliverable'],
  ['RCPT TO', '550 No such user', 'undeliverable'],
  ['RCPT TO', '550 relay not permitted', 'policy'],
  ['RCPT TO', '550 5.1.0 <a@example.test>: Sender address rejected', 'policy'],
  ['RCPT TO', '530 5.7.0 Authentication required', 'policy'],
  ['RCPT TO', '450 4.2.0 Greylisted', 'deferred'],
  ['DATA', '552 5.3.4 Message too big', 'undeliverable'],
  ['DATA', '554 Message rejected: Email address is not verified', 'policy'],
  ['DATA', '550 5.4.5 Daily sending quota exceeded', 'policy'],
  ['DATA', '554 Sending paused for this account.', 'policy'],
  ['DATA', '554 Access denied: User is not authorized to perform ses:SendRawEmail', 'policy'],
  ['DATA', '550 You have reached your daily email sending quota', 'policy'],
  ['DATA', '554 5.7.1 Service unavailable; Client host [192.0.2.1] blocked using a list', 'policy'],
  ['DATA', '550 5.7.0 Mail relay denied', 'policy'],
  ['DATA', '552 5.2.2 Mailbox over quota', 'undeliverable'],
  ['DATA', '552 Message size exceeds fixed limit', 'undeliverable'],
  ['RCPT TO', '550 5.4.1 Recipient address rejected: Access denied', 'undeliverable'],
  ['RCPT TO', '550 5.1.1 Recipient address rejected: unverified address', 'undeliverable'],
  ['MAIL FROM', '553 5.7.1 Not owned by user', 'account'],
  ['CONN', '421 Too busy', 'outage'],
])('at %s, "%s" is %s', (command, response, fault) => {
  expect(faultOf({ command, response, responseCode: parseInt(response) }, command === 'DATA')).toBe(fault);
});

test("a link opens in its mail's language", async () => {
  const site = await startSite(await emptyDatabase('sqlite'), { withMail: true });
  const { email } = await site.user({ language: 'ar' });
  expect(site.mailbox.to(email)[0].link).toMatch(/&lng=ar$/);
});
