// This file decides whether a name is rude. The shorter and more ambiguous a word is, the more plainly it must
// appear to count.
import { Lexicon, coverAll, fromWordStart, inWholeWords, isNameAndInitial, isUnbroken } from './lexicon';
import * as arabic from './rude-arabic';
import * as english from './rude-english';
import { startsWord } from './glyphs';
import type { Glyph } from './glyphs';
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
type RudeHit = ReturnType<typeof RUDE.findIn>[number];

/**
 * A hit is a coincidence if it was pieced together from the end of another word, or from initials such as ك. س.
 * Words that are rude anywhere are never excused.
 */
function isCoincidence(glyphs: Glyph[], hit: RudeHit): boolean {
  if (hit.kind === 'part' || hit.kind === 'companion' || isUnbroken(glyphs, hit)) return false;
  const isTwoInitials = hit.word.length === 2 && !coverAll(glyphs, [hit]);
  return !startsWord(glyphs, hit.start) || isNameAndInitial(glyphs, hit) || isTwoInitials;
}

/** An ending counts only on a word that is rude anywhere, or Spicer would be a slur. */
function withoutLooseEndings(hits: RudeHit[]): RudeHit[] {
  const stems = new Set(hits.flatMap(({ kind, end }) => (kind === 'part' ? [end] : [])));
  return hits.filter(({ kind, start }) => kind !== 'ending' || stems.has(start));
}

export function isObscene(glyphs: Glyph[]): boolean {
  const hits = RUDE.findIn(glyphs).filter((hit) => !isCoincidence(glyphs, hit));
  if (hits.some((hit) => hit.kind === 'part' && isUnbroken(glyphs, hit))) return true;
  if (hits.some((hit) => hit.kind === 'alone' && coverAll(glyphs, [hit]))) return true;

  const pieces = withoutLooseEndings(hits).filter(({ kind }) => kind !== 'alone');
  if (fromWordStart(glyphs, pieces).some((hit) => hit.kind === 'start' && isUnbroken(glyphs, hit)))
    return true;
  const whole = inWholeWords(glyphs, pieces);
  const starts = new Set(whole.map(({ start }) => start));
  const ends = new Set(whole.map(({ end }) => end));
  // An ambiguous word counts only when another listed word is right beside it.
  return whole.some(({ kind, start, end }) =>
    kind === 'ambiguous' ? ends.has(start) || starts.has(end) : kind === 'word' || kind === 'part',
  );
}
