const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ARABIC_DIGITS = /[٠-٩۰-۹]/g;

/** Both Arabic digit ranges start at a multiple of 16. */
export const latinDigits = (text: string): string =>
  text.replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));

/** Pasted text carries invisible marks that neither trim() nor NFKC removes. */
const cleanTyped = (text: string): string => latinDigits(text.replace(INVISIBLE, '')).trim();

export const cleanEmail = (text: string): string => cleanTyped(text).toLowerCase();

export const cleanRoomCode = (text: string): string => cleanTyped(text).toUpperCase();

/** Drops direction marks, which could reorder the text around a name. Joiners stay: Persian needs them. */
export const cleanName = (text: string): string =>
  text
    .replace(/\p{Bidi_Control}/gu, '')
    .normalize('NFC')
    .trim();

export const codePoints = (text: string): number => Array.from(text).length;

export const visibleLength = (text: string): number => codePoints(text.replace(INVISIBLE, '').trim());

/** Keeps a name's own direction inside a plain-text sentence. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

export const fullNameOf = (firstName: string, lastName: string): string => `${firstName} ${lastName}`.trim();

/** A path that cannot lead off this site. */
export const isSitePath = (path: unknown): path is string =>
  typeof path === 'string' && path.length <= 200 && /^\/(?!\/)[\w\-./?=&%]*$/.test(path);
