// A deal stores a grid with all of its words, so that nothing after the deal needs a dictionary.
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

/** Spaces separate the entries. A word that the tiles spell differently is written as `folded=spelling`. */
export const listOf = (spellings: readonly string[]): string =>
  ` ${spellings.map((each) => (fold(each) === each ? each : `${fold(each)}=${each}`)).join(' ')} `;

export const spellingsIn = (list: string): string[] => list.match(/[^ =]+(?= )/g) ?? [];

/** Returns undefined if the word is not in the grid's lists. */
export function spellingOf({ common, rare }: GridWords, folded: string): string | undefined {
  for (const list of [common, rare]) {
    if (list.includes(` ${folded} `)) return folded;
    const entry = list.indexOf(` ${folded}=`);
    if (entry >= 0) return list.slice(list.indexOf('=', entry) + 1, list.indexOf(' ', entry + 1));
  }
  return undefined;
}
