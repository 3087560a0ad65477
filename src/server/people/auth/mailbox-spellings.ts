// An international domain has two standard spellings, such as مدرسة.test and xn--ogblgi1g.test.
import { domainToASCII, domainToUnicode } from 'node:url';

const respell = (email: string, convert: (domain: string) => string): string =>
  email.replace(/(?<=@).*/, (domain) => convert(domain) || domain);

/** Returns one value for all the ways of writing the same mailbox. */
export const mailboxOf = (email: string): string => respell(email, domainToASCII);

export const standardSpellings = (email: string): string[] => [
  respell(email, domainToUnicode),
  mailboxOf(email),
];

/**
 * An address is stored as it was typed, unless it has a non-standard spelling, such as full-width letters, that no
 * search would find.
 */
export const spellingToStore = (email: string): string =>
  email === mailboxOf(email) ? email : respell(email, domainToUnicode);
