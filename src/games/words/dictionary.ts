import type { ReadFile } from '../bot';
import type { Language } from './letters';
import { WordList } from './word-list';

/** Each list holds those before it. */
export const TIERS = ['easy', 'common', 'accepted'] as const;
export type Tier = (typeof TIERS)[number];

export interface Dictionary extends Record<Tier, WordList> {
  language: Language;
  /** The bag holds every letter of every easy word, so that a draw from it follows the letters' frequencies. */
  bag: string[];
}

export const fileOf = (language: Language, tier: Tier): string => `${language}-${tier}.txt.br`;

export function readDictionary(read: ReadFile, language: Language): Dictionary {
  const list = (tier: Tier): WordList => new WordList(read(fileOf(language, tier)));
  const [easy, common] = [list('easy'), list('common')];
  return { language, easy, common, accepted: list('accepted'), bag: [...easy.all().join('')] };
}
