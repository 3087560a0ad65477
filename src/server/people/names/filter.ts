// The filter decides whether a name is obscene or poses as the site. Refusing a real name is worse than missing an
// insult.
import { Lexicon, fromWordStart } from './lexicon';
import type { Hit } from './lexicon';
import { isObscene } from './obscenity';
import { posesAsSite } from './posing';
import { endsWord, glyphsOf } from './glyphs';
import type { Glyph } from './glyphs';
import { spellingOf } from './spelling';
import { ARABIC_PREFIXES, HARMLESS, RUDE_SYMBOLS } from './word-lists';

export interface NameRules {
  /** All of these words are in the form that `spellingOf` returns. */
  blocked: ReadonlySet<string>;
  allowed: ReadonlySet<string>;
  siteNames: readonly string[];
}

const HARMLESS_WORDS = new Set(HARMLESS);

const withoutHarmless = (name: string): string =>
  name.replace(/\p{Lu}?[\p{Ll}\p{M}]+(?!\p{Lo})|[\p{L}\p{M}]+/gu, (word) =>
    HARMLESS_WORDS.has(word.normalize().toLowerCase()) ? 'name' : word,
  );

/** The operator's words count only as whole words, though Arabic may join "the" or "O" to their front. */
function findOperatorWords(glyphs: Glyph[], words: ReadonlySet<string>): Hit[] {
  const hits = new Lexicon({ own: words, prefix: ARABIC_PREFIXES }).findIn(glyphs);
  const ending = hits.filter(({ kind, end }) => kind === 'prefix' || endsWord(glyphs, end));
  return fromWordStart(glyphs, ending).filter(({ kind }) => kind === 'own');
}

/**
 * Blanks out the allowed words. A placeholder stays for each, so that its neighbours are not read as joined or as
 * standing alone.
 */
function withoutAllowed(glyphs: Glyph[], allowed: NameRules['allowed']): Glyph[] {
  const left = [...glyphs];
  for (const { start, end } of findOperatorWords(glyphs, allowed))
    for (let at = start; at < end; at++)
      left[at] = { letters: [], isMask: false, isPadding: false, isRepeat: false, gap: 'word' };
  return left;
}

export function isRefused(name: string, { blocked, allowed, siteNames }: NameRules): boolean {
  const spelling = spellingOf(name);
  if (RUDE_SYMBOLS.test(name)) return true;
  if (allowed.has(spelling)) return false;
  if (blocked.has(spelling) || findOperatorWords(withoutAllowed(glyphsOf(name), allowed), blocked).length > 0)
    return true;
  const glyphs = withoutAllowed(glyphsOf(withoutHarmless(name)), allowed);
  return isObscene(glyphs) || posesAsSite(glyphs, siteNames);
}
