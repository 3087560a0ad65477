// Whether a name is obscene or poses as the site. Refusing a real name is worse than missing an insult.
import { Lexicon, fromWordStart } from './lexicon';
import type { Find } from './lexicon';
import { isObscene } from './obscenity';
import { posesAsSite } from './posing';
import { endsWord, signsOf } from './signs';
import type { Sign } from './signs';
import { spellingOf } from './spelling';
import { ARABIC_PREFIXES, HARMLESS, RUDE_SYMBOLS } from './words';

export interface OwnWords {
  /** As `spellingOf` gives them. */
  blocked: ReadonlySet<string>;
  allowed: ReadonlySet<string>;
  siteNames: readonly string[];
}

const HARMLESS_WORDS = new Set(HARMLESS);

const withoutHarmless = (name: string): string =>
  name.replace(/\p{Lu}?[\p{Ll}\p{M}]+(?!\p{Lo})|[\p{L}\p{M}]+/gu, (word) =>
    HARMLESS_WORDS.has(word.normalize().toLowerCase()) ? 'name' : word,
  );

/** The operator's words count only whole, though Arabic may join "the" or "O" to them. */
function findOwn(signs: Sign[], words: ReadonlySet<string>): Find[] {
  const finds = new Lexicon({ own: words, prefix: ARABIC_PREFIXES }).findIn(signs);
  const ending = finds.filter(({ kind, end }) => kind === 'prefix' || endsWord(signs, end));
  return fromWordStart(signs, ending).filter(({ kind }) => kind === 'own');
}

/** Something stays in the place of each, so that its neighbours are not read as joined or as standing alone. */
function withoutAllowed(signs: Sign[], allowed: OwnWords['allowed']): Sign[] {
  const left = [...signs];
  for (const { start, end } of findOwn(signs, allowed))
    for (let at = start; at < end; at++)
      left[at] = { letters: [], isMask: false, isPadding: false, isEcho: false, gap: 'word' };
  return left;
}

export function isRefused(name: string, { blocked, allowed, siteNames }: OwnWords): boolean {
  const spelling = spellingOf(name);
  if (RUDE_SYMBOLS.test(name)) return true;
  if (allowed.has(spelling)) return false;
  if (blocked.has(spelling) || findOwn(withoutAllowed(signsOf(name), allowed), blocked).length > 0)
    return true;
  const signs = withoutAllowed(signsOf(withoutHarmless(name)), allowed);
  return isObscene(signs) || posesAsSite(signs, siteNames);
}
