/** Why a mail was not acknowledged, which decides what becomes of it. */
export type MailFault =
  /** The recipient or the message will never be accepted. */
  | 'undeliverable'
  /** The mail server refuses our login or sender, so it would refuse any mail. */
  | 'account'
  /** It refuses to carry this mail for us, as when relaying is not allowed. */
  | 'policy'
  /** It asks for this mail again later. */
  | 'deferred'
  | 'outage'
  /** It took the whole message and never answered, so the mail may have arrived. */
  | 'unanswered';

export class MailError extends Error {
  constructor(
    readonly fault: MailFault,
    message: string,
  ) {
    super(message);
  }
}

/** What Nodemailer adds to an error. */
export interface SmtpFailure extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// The three-part status codes are those of RFC 3463. Not every server sends them, so its words count too.
const BLAMES_SENDER = /sender|sendas|\bverified|authenticat|\b5\.(1\.[78]|4\.5|7\.(8|2\d|60))\b/i;
/** Said once the message has been taken, these are about our account or our server rather than about what it holds. */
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
  if (!responseCode) return wasHandedOver ? 'unanswered' : code === 'EAUTH' ? 'account' : 'outage';
  const isAboutThisMail = command === 'RCPT TO' || command === 'DATA';
  if (responseCode < 500) return isAboutThisMail ? 'deferred' : 'outage';
  if (!isAboutThisMail) return 'account';
  // Replies quote addresses, and an address may hold any word.
  const words = response.replace(/\S+@\S+/g, '');
  if (BLAMES_SENDER.test(words)) return 'policy';
  if (wasHandedOver)
    return BLAMES_OPERATOR.test(words) && !ABOUT_ONE_MAIL.test(words) ? 'policy' : 'undeliverable';
  return blamesRecipient(responseCode, words) ? 'undeliverable' : 'policy';
}
