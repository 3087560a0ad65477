// The server and the admin page share these rules for what a host may choose. The calls are in http/site-choices.ts.
import { codePoints, visibleLength } from './text';
import { UNPRINTABLE, failedRules } from './validation';

export const SITE_LIMITS = {
  nameLength: 40,
  announcementLength: 200,
  /** A logo is kept as a square with a side of this many pixels. */
  logoSide: 512,
  uploadSide: 1024,
  uploadBytes: 1536 * 1024,
} as const;

const isLineOf = (length: number, text: string): boolean =>
  text === '' || (visibleLength(text) > 0 && codePoints(text) <= length && !UNPRINTABLE.test(text));

export const siteNameProblems = (text: string): string[] =>
  failedRules({ siteName: isLineOf(SITE_LIMITS.nameLength, text) });

export const announcementProblems = (text: string): string[] =>
  failedRules({ announcement: isLineOf(SITE_LIMITS.announcementLength, text) });
