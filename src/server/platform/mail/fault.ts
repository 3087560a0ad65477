/** A fault says why a mail was not acknowledged. The outbox uses it to decide whether and when to try again. */
export type MailFault =
  /** The recipient or the message will never be accepted. */
  | 'undeliverable'
  /** The mail server refuses our login or sender, so it would refuse any mail. */
  | 'account'
  /** The mail server refuses to carry this mail for us, for example because relaying is not allowed. */
  | 'policy'
  /** The mail server asks us to send this mail again later. */
  | 'deferred'
  /** The mail server cannot be reached, or is out of service. */
  | 'outage'
  /** The mail server took the whole message and never answered, so the mail may have arrived. */
  | 'unanswered';

export class MailError extends Error {
  constructor(
    readonly fault: MailFault,
    message: string,
  ) {
    super(message);
  }
}

/** Nodemailer adds these fields to its errors. */
export interface SmtpFailure extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// The three-part status codes come from RFC 3463. Not every server sends them, so the reply's text is read too.
const BLAMES_SENDER = /sender|sendas|\bverified|authenticat|\b5\.(1\.[78]|4\.5|7\.(8|2\d|60))\b/i;
/** In a reply to the whole message, these phrases blame our account or our server rather than the message. */
const BLAMES_OPERATOR = /quota|limit|paused|suspended|not authori[sz]ed|access denied|relay|host .*blocked/i;
const ABOUT_ONE_MAIL = /mailbox|recipient|\bsize\b|\b5\.(2\.[23]|3\.4)\b/i;
const BAD_MAILBOX = /^5\.([12]\.\d+|4\.1|6\.7)$/;
const BAD_MAILBOX_REPLIES = [501, 550, 551, 552, 553];

function blamesRecipient(responseCode: number, words: string): boolean {
  const status = /^\d+[ -](5\.[1-7]\.\d+)/.exec(words)?.[1];
  if (status) return BAD_MAILBOX.test(status);
  return BAD_MAILBOX_REPLIES.includes(responseCode) && !/relay|blocked|policy/i.test(words);
}

export function faultOf(failure: SmtpFailure, wasHandedOver: boolean): MailFault {
  const { code, command, response = '', responseCode } = failure;
  if (!responseCode) {
    if (wasHandedOver) return 'unanswered';
    return code === 'EAUTH' ? 'account' : 'outage';
  }
  const isAboutThisMail = command === 'RCPT TO' || command === 'DATA';
  if (responseCode < 500) return isAboutThisMail ? 'deferred' : 'outage';
  if (!isAboutThisMail) return 'account';
  // Addresses are removed from the reply, because an address may contain any of the words that we look for.
  const words = response.replace(/\S+@\S+/g, '');
  if (BLAMES_SENDER.test(words)) return 'policy';
  if (wasHandedOver)
    return BLAMES_OPERATOR.test(words) && !ABOUT_ONE_MAIL.test(words) ? 'policy' : 'undeliverable';
  return blamesRecipient(responseCode, words) ? 'undeliverable' : 'policy';
}
