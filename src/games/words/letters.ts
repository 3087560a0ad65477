import type { Options } from '../game';
import { unifyLetters } from '../same-letters';

export type Language = NonNullable<Options['language']>;

const ALPHABETS: Record<Language, string> = {
  en: 'abcdefghijklmnopqrstuvwxyz',
  ar: 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوي',
};

/** Spells a word as the tiles do. ة stays apart from ه, or possessives would pass as words. */
export const fold = (text: string): string =>
  unifyLetters(text)
    .normalize('NFC')
    .replace(/[\p{M}\p{Cf}\sـ]/gu, '')
    .replace(/[أإآ]/g, 'ا')
    .replace(/[ؤئ]/g, 'ء');

export const isWrittenIn = (language: Language, folded: string): boolean =>
  [...folded].every((letter) => ALPHABETS[language].includes(letter));
