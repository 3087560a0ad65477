// This file decides whether a name poses as the site, as its staff, or as one of the names that the site itself
// gives.
import { resources } from '../../../locales';
import { Lexicon, coverAll, fromWordStart, inWholeWords, isNameAndInitial, isUnbroken } from './lexicon';
import type { Glyph } from './glyphs';
import { spellingOf } from './spelling';
import * as lists from './word-lists';

const spelt = (words: string[]): string[] => words.map(spellingOf);

/** Returns one of the site's strings, in every language. */
const strings = (namespace: string, ...path: string[]): string[] =>
  Object.values(resources).flatMap((language) => {
    const found = path.reduce<unknown>(
      (within, key) => (within as Record<string, unknown>)[key],
      language[namespace],
    );
    return typeof found === 'string' ? found : Object.values(found as Record<string, string>);
  });

const ROLES = new Lexicon({
  title: spelt([...lists.STAFF_TITLES, ...lists.ABSENT_PLAYERS, ...strings('common', 'deletedPlayer')]),
  start: spelt(lists.STAFF_STARTS),
  hint: spelt(lists.STAFF_HINTS),
  label: spelt([
    ...lists.LABELS,
    ...strings('games', 'computer'),
    ...strings('games', 'you'),
    ...strings('games', 'emptySeat'),
    ...strings('tournaments', 'columns', 'bye'),
  ]),
  site: spelt(lists.SITE_WORDS),
  filler: spelt([...lists.FILLERS, ...strings('games', 'levels')]),
  prefix: lists.ARABIC_PREFIXES,
});
const PERSONAL = new Lexicon({ name: spelt(lists.PERSONAL_NAMES) });

/**
 * Recognises a real name such as مالك مشرف, although each of its words is also a role. مشرف alone is taken for the
 * role.
 */
function isPersonal(glyphs: Glyph[]): boolean {
  const names = inWholeWords(glyphs, PERSONAL.findIn(glyphs));
  return coverAll(glyphs, names) && names.some(({ word }) => lists.GIVEN_NAMES.includes(word));
}

export function posesAsSite(glyphs: Glyph[], siteNames: readonly string[]): boolean {
  const hits = [...ROLES.findIn(glyphs), ...new Lexicon({ site: siteNames }).findIn(glyphs)]
    .filter((hit) => hit.kind !== 'site' || hit.end < glyphs.length || !isNameAndInitial(glyphs, hit))
    .sort((a, b) => a.start - b.start);
  if (fromWordStart(glyphs, hits).some((hit) => hit.kind === 'start' && isUnbroken(glyphs, hit))) return true;

  const whole = inWholeWords(glyphs, hits);
  const has = (wanted: (typeof whole)[number]['kind']): boolean => whole.some(({ kind }) => kind === wanted);
  if (has('title') || (has('site') && has('hint'))) return true;
  return (has('site') || has('hint') || has('label')) && coverAll(glyphs, whole) && !isPersonal(glyphs);
}
