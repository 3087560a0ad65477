import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { until } from './wait';

/**
 * Starts a real SMTP server that keeps what it is sent. `state.answer` may delay or refuse the
 * acknowledgement.
 */
export async function startMailbox(options) {
  const mails = [];
  const state = { refuseWith: null, refusals: 0, answer: () => undefined };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo(_, __, done) {
      if (!state.refuseWith) return done();
      state.refusals++;
      done(Object.assign(new Error('Refused'), { responseCode: state.refuseWith }));
    },
    async onData(stream, session, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      const link = /^https?:\S+$/m.exec(mail.text)[0];
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...mail, recipients, link, token: new URL(link).searchParams.get('token') });
      done(await state.answer(mails.at(-1)));
    },
    ...options,
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const to = (address) => mails.filter(({ recipients }) => recipients.includes(address));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    state,
    hangUp: () => server.connections.forEach((connection) => connection._socket.destroy()),
    to,
    waitFor: (address, number = 1) => until(() => to(address)[number - 1]),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
