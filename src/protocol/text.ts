import { latinDigits } from '../games/digits';

export { latinDigits };

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/**
 * Unicode does not count these as spaces, but they are drawn as nothing: blank Braille, a null note head,
 * blank hieroglyphs and placeholders.
 */
const BLANKS = /[\u2800\u{1d159}\u{13441}\u{13442}\ufff9-\ufffc]/gu;

/** Pasted text carries invisible marks that neither trim() nor NFKC removes. */
const cleanTyped = (text: string): string => latinDigits(text.replace(INVISIBLE, '')).trim();

export const cleanEmail = (text: string): string => cleanTyped(text).toLowerCase();

/** Drops direction marks, which could reorder the text around a name. Joiners stay: Persian needs them. */
export const cleanName = (text: string): string =>
  text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(BLANKS, ' ')
    .normalize('NFC')
    .trim();

export const codePoints = (text: string): number => Array.from(text).length;

/** One sign may stand for many letters, as ㏂ and ﷺ do, and counts as all of them. */
export const unfoldedLength = (text: string): number =>
  Math.max(codePoints(text), codePoints(text.normalize('NFKC')));

/**
 * Accents count, because some scripts write vowels with them, but text made only of accents has no length.
 */
export function visibleLength(text: string): number {
  const visible = text.replace(INVISIBLE, '').trim();
  return /[^\p{M}\p{Cf}\s]/u.test(visible) ? codePoints(visible) : 0;
}

/**
 * Four accents are enough for vowelled Arabic, Burmese and Tibetan. A taller stack draws over the lines
 * around it.
 */
const MOST_ACCENTS = 4;
const ACCENT = /(?!\p{Default_Ignorable_Code_Point})[\p{Mn}\p{Me}]/gu;

/** Drops whatever is stacked on one letter beyond what a language needs. */
export const lowerAccentStacks = (text: string): string =>
  text.replace(/[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]+/gu, (stack) => {
    let count = 0;
    return stack.replace(ACCENT, (accent) => (++count > MOST_ACCENTS ? '' : accent));
  });

/** Keeps a name's own direction inside a plain-text sentence. */
export const isolate = (name: string): string => `\u2068${lowerAccentStacks(name)}\u2069`;

/** Accents are lowered here too, because a stored name may predate the rule that refuses tall stacks. */
export const fullNameOf = (firstName: string, lastName: string): string =>
  lowerAccentStacks(`${firstName} ${lastName}`.trim());

/** Says whether a path is one that cannot lead off this site. */
export const isSitePath = (path: unknown): path is string =>
  typeof path === 'string' && path.length <= 200 && /^\/(?!\/)[\w\-./?=&%,]*$/.test(path);
