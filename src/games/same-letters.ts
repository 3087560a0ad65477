// This is the only table of letters that different keyboards write differently. Words and names are both
// compared through it.

/**
 * Each Arabic letter maps to its forms on Persian, Urdu, Kurdish, Pashto and Sindhi keyboards, and in older
 * spellings.
 */
const VARIANTS = { ا: 'ٱ', ك: 'کڪ', ي: 'ىیےێېۍ', ه: 'ہھە', ة: 'ۃ', و: 'ۆ', ر: 'ڕ', ل: 'ڵ', ن: 'ں' };

/** This maps each variant to its Arabic letter. */
export const SAME_LETTERS: ReadonlyMap<string, string> = new Map(
  Object.entries(VARIANTS).flatMap(([letter, variants]) => [...variants].map((each) => [each, letter])),
);
const VARIANT = new RegExp(`[${Object.values(VARIANTS).join('')}]`, 'g');

/** Gives small letters, each in its one usual form. Accents and hamzas are left as separate marks. */
export const unifyLetters = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(VARIANT, (variant) => SAME_LETTERS.get(variant)!);
