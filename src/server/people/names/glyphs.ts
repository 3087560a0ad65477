// The filter reads a name as a row of glyphs. A glyph is one written character, with every letter that it may stand
// for.
import { pairs, plainLetters } from './spelling';

export interface Glyph {
  /** These are the character itself and the letters that it resembles. */
  letters: string[];
  /** A mask is a star that hides any one letter, as in b*tch. */
  isMask: boolean;
  /** Padding is a digit or an ornament, which may also be read as a space. */
  isPadding: boolean;
  /** A repeat is a later copy of a stretched letter, and may be skipped. */
  isRepeat: boolean;
  /** This is `word` if a new word begins here, and `maybe` if only the case or the script changes. */
  gap?: 'word' | 'maybe';
}

const STAND_INS = new Map([
  ...pairs('034678$+l', 'oeagtbsti'),
  ...Object.entries({ 1: 'ilا', '|': 'ilا', '!': 'iا', 5: 'sه', 9: 'gو', '@': 'au' }),
]);

const WORD = /[\p{L}\p{N}@$!|+*#]+/gu;
/** This finds where a capital begins a new word, as in RabbitChess. */
const CAPITAL_WORD = /(?<=[\p{Ll}\d])(?=\p{Lu}\p{Ll}{2})/gu;
const CASE_OR_SCRIPT_CHANGE = /(?<=\p{Ll})(?=\p{Lu})|(?<=[a-zA-Z])(?=[ء-ي])|(?<=[ء-ي])(?=[a-zA-Z])/gu;
/**
 * This marks a change of case or script. It is a letter, so that it stays within its word, but from no living
 * script.
 */
const CHANGE_MARKER = '\u16A0';

/** Stars hide letters within a word, or after its first one or two. Between all of them, as in M*A*S*H, they are ornaments. */
function isMasked(word: string): boolean {
  const shown = word.split(/[*#]+/).filter(Boolean);
  return shown.length === 1 ? /^[^*#]{1,2}[*#]+$/.test(word) : shown.length <= 3;
}

/** Few names double these letters, and none has any letter three times running. */
const stretches = (run: string): boolean => run.length > 2 || /^(ii|uu|kk|xx)$/.test(run);

function glyphsOfWord(word: string, readsStandIns: boolean): Glyph[] {
  const hasMasks = isMasked(word);
  const glyphs: Glyph[] = [];
  let gap: Glyph['gap'] = 'word';
  for (const { 0: run, 1: glyph = '', index } of word.matchAll(/(\p{L})\1*|./gu)) {
    if (glyph === CHANGE_MARKER) {
      gap ??= 'maybe';
      continue;
    }
    const own = glyph || run;
    const standsFor = readsStandIns ? (STAND_INS.get(own) ?? '') : '';
    const letters = [own, ...standsFor];
    // A frame is the run of x's around a name such as xXLaylaXx.
    const isFrame = run.startsWith('xx') && (index === 0 || index + run.length === word.length);
    const first = {
      letters,
      isMask: hasMasks && /[*#]/.test(own),
      isPadding: !glyph || isFrame,
      isRepeat: false,
    };
    glyphs.push({ ...first, gap });
    // No listed word has a letter more than three times running.
    glyphs.push(...[...run].slice(1, 3).map(() => ({ ...first, isRepeat: stretches(run) })));
    gap = undefined;
  }
  return glyphs;
}

export function glyphsOf(name: string): Glyph[] {
  const marked = name
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/xXx?|Xx$/g, (frame) => frame.toLowerCase())
    .replace(CAPITAL_WORD, ' ')
    .replace(CASE_OR_SCRIPT_CHANGE, CHANGE_MARKER);
  const words = plainLetters(marked).match(WORD) ?? [];
  const isSpeltOut = (at: number): boolean =>
    [-1, 0, 1].every((step) => (words[at + step] ?? '').length <= 1);
  // A number by itself is only a number, as in Year 5 Hits, unless it stands among single letters.
  return words.flatMap((word, at) => glyphsOfWord(word, !/^\d+$/.test(word) || isSpeltOut(at)));
}

const isEdge = (glyphs: Glyph[], at: number): boolean =>
  at === glyphs.length || glyphs[at]!.gap !== undefined;

export const startsWord = (glyphs: Glyph[], at: number): boolean =>
  isEdge(glyphs, at) || glyphs[at - 1]!.isPadding;
export const endsWord = (glyphs: Glyph[], at: number): boolean => isEdge(glyphs, at) || glyphs[at]!.isPadding;
