// An international domain has two standard spellings, such as مدرسة.test and xn--ogblgi1g.test.
import { domainToASCII, domainToUnicode } from 'node:url';

const respell = (email: string, convert: (domain: string) => string): string =>
  email.replace(/(?<=@).*/, (domain) => convert(domain) || domain);

/** The same for every way of writing one mailbox. */
export const mailboxOf = (email: string): string => respell(email, domainToASCII);

export const standardSpellings = (email: string): string[] => [
  respell(email, domainToUnicode),
  mailboxOf(email),
];

/** The address as typed, unless that is a third spelling (full-width letters, say), which no other would find. */
export const spellingToStore = (email: string): string =>
  email === mailboxOf(email) ? email : respell(email, domainToUnicode);
