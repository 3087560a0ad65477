// Whether a name is rude. The shorter and more ambiguous a word, the more plainly it has to stand there.
import { Lexicon, coverAll, fromWordStart, inWholeWords, isNameAndInitial, isUnbroken } from './lexicon';
import * as arabic from './rude-arabic';
import * as english from './rude-english';
import { startsWord } from './signs';
import type { Sign } from './signs';
import { spellingOf } from './spelling';

const spelt = (...lists: string[][]): string[] => lists.flat().map(spellingOf);

const RUDE = new Lexicon({
  part: spelt(english.PARTS, arabic.PARTS),
  start: spelt(english.STARTS),
  word: spelt(english.WORDS, arabic.WORDS),
  alone: spelt(english.ALONE, arabic.ALONE),
  ambiguous: spelt(english.AMBIGUOUS),
  companion: spelt(english.COMPANIONS),
  ending: spelt(english.ENDINGS, arabic.ENDINGS),
});
type Rude = ReturnType<typeof RUDE.findIn>[number];

/** A word that is not rude everywhere is not pieced together from the end of another, or from initials such as ك. س. */
function isChance(signs: Sign[], find: Rude): boolean {
  if (find.kind === 'part' || find.kind === 'companion' || isUnbroken(signs, find)) return false;
  const isTwoInitials = find.word.length === 2 && !coverAll(signs, [find]);
  return !startsWord(signs, find.start) || isNameAndInitial(signs, find) || isTwoInitials;
}

/** An ending counts only on a word that is rude anywhere, or Spicer would be a slur. */
function withoutLooseEndings(finds: Rude[]): Rude[] {
  const stems = new Set(finds.flatMap(({ kind, end }) => (kind === 'part' ? [end] : [])));
  return finds.filter(({ kind, start }) => kind !== 'ending' || stems.has(start));
}

export function isObscene(signs: Sign[]): boolean {
  const finds = RUDE.findIn(signs).filter((find) => !isChance(signs, find));
  if (finds.some((find) => find.kind === 'part' && isUnbroken(signs, find))) return true;
  if (finds.some((find) => find.kind === 'alone' && coverAll(signs, [find]))) return true;

  const pieces = withoutLooseEndings(finds).filter(({ kind }) => kind !== 'alone');
  if (fromWordStart(signs, pieces).some((find) => find.kind === 'start' && isUnbroken(signs, find)))
    return true;
  const whole = inWholeWords(signs, pieces);
  const [starts, ends] = [new Set(whole.map(({ start }) => start)), new Set(whole.map(({ end }) => end))];
  return whole.some(({ kind, start, end }) =>
    kind === 'ambiguous' ? ends.has(start) || starts.has(end) : kind === 'word' || kind === 'part',
  );
}
