// Whether a name is obscene or poses as staff. Refusing a real name is worse than missing an insult.
import { readingsOf, spellingOf } from './spelling';
import * as lists from './words';

export interface OwnWords {
  /** As `spellingOf` gives them. */
  blocked: ReadonlySet<string>;
  allowed: ReadonlySet<string>;
  siteNames: readonly string[];
}

const spelt = (words: string[]): Set<string> => new Set(words.map(spellingOf));
const PARTS = [...spelt(lists.OBSCENE_PARTS)];
const WORDS = spelt([...lists.OBSCENE_WORDS, ...lists.OBSCENE_PARTS, ...lists.STAFF_TITLES]);
const HINTS = spelt(lists.STAFF_HINTS);
const GIVEN_NAMES = spelt(lists.GIVEN_NAMES);
const SITE = spelt(lists.SITE_WORDS);
const FILLERS = spelt(lists.FILLERS);
const REAL_NAMES = new Set(lists.REAL_NAMES);

/** Padmini and badminton have the word inside them, so it counts only at the start or after one of these. */
const JOINED_TITLE = /^(the|site|real|sys|super|head|dorak|x+)?(admin(?!istration)|moderator)/;
const LONGEST_PHRASE = 50;

/** Arabic joins "the" and "O" to the next word. */
const withoutPrefix = (word: string): string => word.replace(/^(يا)?(ال)?(?=..)/, '');

interface Phrase {
  text: string;
  /** The word after its last. */
  end: number;
}

/** Each word from here with those that follow it, joined, so that spaces hide nothing. */
function phrasesFrom(words: string[], start: number): Phrase[] {
  const phrases: Phrase[] = [];
  for (let end = start, text = ''; end < words.length && text.length < LONGEST_PHRASE;)
    phrases.push({ text: (text += words[end]!), end: ++end });
  return phrases;
}

const withoutAllowed = (words: string[], allowed: OwnWords['allowed']): string[] => {
  const phrases = words.flatMap((_, start) =>
    phrasesFrom(words, start).flatMap(({ text, end }) => (allowed.has(text) ? [{ start, end }] : [])),
  );
  // Something stays in its place, so that its neighbours are not read as joined or as standing alone.
  return words.map((word, at) => (phrases.some(({ start, end }) => start <= at && at < end) ? '-' : word));
};

function hasRefusedWord(words: string[], blocked: OwnWords['blocked']): boolean {
  return words.some((word, start) => {
    if (PARTS.some((part) => word.includes(part)) || JOINED_TITLE.test(word)) return true;
    return phrasesFrom(words, start).some(({ text, end }) => {
      const isNameAndInitial = end === start + 2 && word.length > 2 && text.length === word.length + 1;
      return [text, withoutPrefix(text)].some(
        (each) =>
          blocked.has(each) ||
          PARTS.includes(each) ||
          JOINED_TITLE.exec(each)?.[0] === each ||
          (WORDS.has(each) && !isNameAndInitial),
      );
    });
  });
}

function posesAsStaff(read: string[], siteNames: OwnWords['siteNames']): boolean {
  const words = read.flatMap((word) => word.split(/(dorak|دورك)/)).filter(Boolean);
  const sets = [HINTS, new Set([...SITE, ...siteNames]), FILLERS];
  const found: string[] = [];
  let hasOtherWords = false;
  for (let at = 0; at < words.length;) {
    const known = phrasesFrom(words, at)
      .flatMap(({ text, end }) => [text, withoutPrefix(text)].map((each) => ({ text: each, end })))
      .findLast(({ text }) => sets.some((set) => set.has(text)));
    if (known) found.push(known.text);
    else hasOtherWords = true;
    at = known?.end ?? at + 1;
  }
  const [hasHint, hasSite] = sets.map((set) => found.some((word) => set.has(word)));
  if (hasSite) return hasHint === true || !hasOtherWords;
  return !hasOtherWords && found.some((word) => HINTS.has(word) && !GIVEN_NAMES.has(word));
}

export function isRefused(name: string, { blocked, allowed, siteNames }: OwnWords): boolean {
  if (allowed.has(spellingOf(name))) return false;
  if (blocked.has(spellingOf(name))) return true;
  const others = name.replace(/[\p{L}\p{M}]+/gu, (word) =>
    REAL_NAMES.has(word.normalize().toLowerCase()) ? 'name' : word,
  );
  return readingsOf(others)
    .map((words) => withoutAllowed(words, allowed))
    .some((words) => hasRefusedWord(words, blocked) || posesAsStaff(words, siteNames));
}
