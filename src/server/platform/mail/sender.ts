import { createTransport } from 'nodemailer';
import { MINUTE, SECOND } from '../../../protocol/constants';
import { isLoopback } from '../http/peer';
import type { Settings } from '../settings';
import { MailError, faultOf } from './fault';
import type { MailFault, SmtpFailure } from './fault';
import { composeMail } from './message';
import type { Mail } from './message';

/** Sends one mail. It rejects with a `MailError` if the mail server did not acknowledge the mail. */
export type MailSender = (mail: Mail) => Promise<void>;

function withDefaults(url: string): string {
  const options = new URL(url);
  const defaults = {
    connectionTimeout: 10 * SECOND,
    greetingTimeout: MINUTE,
    // RFC 5321 gives a server this long to acknowledge a message. Giving up sooner could send the mail twice.
    socketTimeout: 10 * MINUTE,
    // A relay on this machine seldom has a certificate for its loopback name, and nothing leaves the machine.
    ignoreTLS: isLoopback(options.hostname) && !options.searchParams.has('requireTLS'),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!options.searchParams.has(name)) options.searchParams.set(name, String(value));
  }
  return options.href;
}

function smtpSender(url: string, mailFrom: Settings['mailFrom']): MailSender {
  return async (mail) => {
    const transport = createTransport(withDefaults(url));
    // Nodemailer's errors do not say whether the message had already left.
    let wasHandedOver = false;
    transport.use('stream', ({ message }, next) => {
      message.processFunc((stream) => stream.once('end', () => (wasHandedOver = true)));
      next();
    });
    const { hostname } = new URL(mail.link);
    const domain = /[a-z]$/i.test(hostname) ? hostname : 'localhost';
    await transport
      .sendMail({
        from: mailFrom ?? { name: mail.siteName, address: `no-reply@${domain}` },
        to: { name: '', address: mail.to },
        headers: {
          'Content-Language': mail.language,
          'Auto-Submitted': 'auto-generated',
          ...(mail.unsubscribe && {
            'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribe.oneClick}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
        ...composeMail(mail),
      })
      .catch((failure: SmtpFailure) => {
        throw new MailError(faultOf(failure, wasHandedOver), failure.message);
      })
      .finally(() => transport.close());
  };
}

/** Connects and logs in, but sends nothing. Resolves to what went wrong, or to null. */
export async function checkMailServer(url: string): Promise<MailFault | null> {
  const options = new URL(url);
  for (const name of ['greetingTimeout', 'socketTimeout'])
    options.searchParams.set(name, String(10 * SECOND));
  const transport = createTransport(withDefaults(options.href));
  try {
    await transport.verify();
    return null;
  } catch (failure) {
    return faultOf(failure as SmtpFailure, false);
  } finally {
    transport.close();
  }
}

function terminalSender(print: (text: string) => void): MailSender {
  return ({ kind, to, link }) => {
    print(`${kind === 'confirm' ? 'Confirmation' : 'Password reset'} link for ${to}:\n${link}`);
    return Promise.resolve();
  };
}

export const createMailSender = (
  { smtpUrl, mailFrom }: Settings,
  print: (text: string) => void,
): MailSender => (smtpUrl ? smtpSender(smtpUrl, mailFrom) : terminalSender(print));
