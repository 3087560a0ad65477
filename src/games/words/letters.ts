import type { Options } from '../game';

export type Language = Options['language'];

export const ALPHABETS: Record<Language, string> = {
  en: 'abcdefghijklmnopqrstuvwxyz',
  ar: 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوي',
};

/** A word as tiles spell it. ة stays apart from ه, or possessives would pass as words. */
export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\sـ]/gu, '')
    .replace(/[أإآٱ]/g, 'ا')
    .replace(/[ىی]/g, 'ي')
    .replace(/[ؤئ]/g, 'ء')
    .replace(/ک/g, 'ك');

export const isWrittenIn = (language: Language, folded: string): boolean =>
  [...folded].every((letter) => ALPHABETS[language].includes(letter));
