// A grid with all of its words, so that nothing after the deal needs a dictionary.
import { fold } from './letters';
import type { Language } from './letters';

/** Each list is one string, since a stored game is read far more often than a word is looked up. */
export interface GridWords {
  common: string;
  rare: string;
}

export interface Deal {
  language: Language;
  letters: string;
  words: GridWords;
}

/** Entries stand between spaces. One that tiles spell otherwise is `folded=spelling`. */
export const listOf = (spellings: readonly string[]): string =>
  ` ${spellings.map((each) => (fold(each) === each ? each : `${fold(each)}=${each}`)).join(' ')} `;

export const spellingsIn = (list: string): string[] => list.match(/[^ =]+(?= )/g) ?? [];

/** Undefined if it is not one of the grid's words. It must be made of the grid's letters. */
export function spellingOf({ common, rare }: GridWords, folded: string): string | undefined {
  const entry = new RegExp(` ${folded}(?:=(\\S+))? `).exec(common + rare);
  return entry ? (entry[1] ?? folded) : undefined;
}
