import { createTransport } from 'nodemailer';
import { SECOND } from '../../protocol/constants';
import { isLoopback } from '../http/peer';
import type { Settings } from '../settings';
import { composeMail } from './message';
import type { Letter } from './message';

export type Courier = (letter: Letter) => Promise<void>;

const PATIENCE = 10 * SECOND;

function smtpCourier(url: string, mailFrom: string | null): Courier {
  const options = new URL(url);
  const defaults = {
    connectionTimeout: PATIENCE,
    greetingTimeout: PATIENCE,
    socketTimeout: PATIENCE,
    // A relay on this machine seldom has a certificate for its loopback name, and nothing leaves the machine.
    ignoreTLS: isLoopback(options.hostname) && !options.searchParams.has('requireTLS'),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!options.searchParams.has(name)) options.searchParams.set(name, String(value));
  }
  const transport = createTransport(options.href);
  return async (letter) => {
    const { hostname } = new URL(letter.link);
    const domain = /[a-z]$/i.test(hostname) ? hostname : 'localhost';
    await transport.sendMail({
      from: mailFrom ?? { name: letter.siteName, address: `no-reply@${domain}` },
      to: { name: '', address: letter.to },
      headers: { 'Content-Language': letter.language, 'Auto-Submitted': 'auto-generated' },
      ...composeMail(letter),
    });
  };
}

function terminalCourier(print: (text: string) => void): Courier {
  return ({ kind, to, link }) => {
    print(`${kind === 'confirm' ? 'Confirmation' : 'Password reset'} link for ${to}:\n${link}`);
    return Promise.resolve();
  };
}

export const createCourier = ({ smtpUrl, mailFrom }: Settings, print: (text: string) => void): Courier =>
  smtpUrl ? smtpCourier(smtpUrl, mailFrom) : terminalCourier(print);
