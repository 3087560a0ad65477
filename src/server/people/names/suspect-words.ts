// An admin does not say which part of a name was rude, so every word in it is refused that could have been.
import { ORDINARY_WORDS } from './ordinary-words';
import { spellingOf } from './spelling';

/** Shorter words are initials and particles. */
const SHORTEST = 3;

const wordsIn = (name: string): string[] =>
  name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{M}\p{Default_Ignorable_Code_Point}]+/gu) ?? [];

/**
 * The filter finds a word with or without the Arabic article, so the article is removed before the word is stored.
 */
const stemOf = (word: string): string => spellingOf(word).replace(/^ال(?=...)/, '');

const ORDINARY = new Set(ORDINARY_WORDS.map(stemOf));

/** Returns the words of these names, apart from ordinary ones and those that are also in a `blameless` name. */
export function suspectWordsIn(names: string[], blameless: string[] = []): string[] {
  const cleared = new Set(blameless.flatMap(wordsIn).map(stemOf));
  const stems = new Set(names.flatMap(wordsIn).map(stemOf));
  return [...stems].filter((stem) => stem.length >= SHORTEST && !ORDINARY.has(stem) && !cleared.has(stem));
}
