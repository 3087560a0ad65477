// A name as a row of signs, each with every letter that it may stand for.
import { pairs, plainLetters } from './spelling';

export interface Sign {
  /** Itself, and the letters that it resembles. */
  letters: string[];
  /** A star that hides any one letter, as in b*tch. */
  isMask: boolean;
  /** A digit or an ornament, which may also be read as a space. */
  isPadding: boolean;
  /** The rest of a stretched letter, which may be passed over. */
  isEcho: boolean;
  /** What comes before it: a new word, or only a change of case or script, which may or may not be one. */
  gap?: 'word' | 'maybe';
}

const STAND_INS = new Map([
  ...pairs('034678$+l', 'oeagtbsti'),
  ...Object.entries({ 1: 'ilا', '|': 'ilا', '!': 'iا', 5: 'sه', 9: 'gو', '@': 'au' }),
]);

const WORD = /[\p{L}\p{N}@$!|+*#]+/gu;
/** As in RabbitChess. */
const CAPITAL_WORD = /(?<=[\p{Ll}\d])(?=\p{Lu}\p{Ll}{2})/gu;
const CHANGE = /(?<=\p{Ll})(?=\p{Lu})|(?<=[a-zA-Z])(?=[ء-ي])|(?<=[ء-ي])(?=[a-zA-Z])/gu;
/** Stands where `CHANGE` was found. It is a letter, so that it stays within its word, but of no living script. */
const SEAM = '\u16A0';

/** Stars hide letters within a word, or after its first one or two. Between all of them, as in M*A*S*H, they are ornaments. */
function isMasked(word: string): boolean {
  const shown = word.split(/[*#]+/).filter(Boolean);
  return shown.length === 1 ? /^[^*#]{1,2}[*#]+$/.test(word) : shown.length <= 3;
}

/** Few names double these letters, and none has any letter three times running. */
const stretches = (run: string): boolean => run.length > 2 || /^(ii|uu|kk|xx)$/.test(run);

function signsOfWord(word: string, readsStandIns: boolean): Sign[] {
  const hasMasks = isMasked(word);
  const signs: Sign[] = [];
  let gap: Sign['gap'] = 'word';
  for (const { 0: run, 1: sign = '', index } of word.matchAll(/(\p{L})\1*|./gu)) {
    if (sign === SEAM) {
      gap ??= 'maybe';
      continue;
    }
    const own = sign || run;
    const letters = [own, ...((readsStandIns && STAND_INS.get(own)) || '')];
    const isFrame = run.startsWith('xx') && (index === 0 || index + run.length === word.length);
    const first = {
      letters,
      isMask: hasMasks && /[*#]/.test(own),
      isPadding: !sign || isFrame,
      isEcho: false,
    };
    signs.push({ ...first, gap });
    // No listed word has a letter more than three times running.
    signs.push(...[...run].slice(1, 3).map(() => ({ ...first, isEcho: stretches(run) })));
    gap = undefined;
  }
  return signs;
}

export function signsOf(name: string): Sign[] {
  const marked = name
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/xXx?|Xx$/g, (frame) => frame.toLowerCase())
    .replace(CAPITAL_WORD, ' ')
    .replace(CHANGE, SEAM);
  const words = plainLetters(marked).match(WORD) ?? [];
  const isSpeltOut = (at: number): boolean =>
    [-1, 0, 1].every((step) => (words[at + step] ?? '').length <= 1);
  // A number by itself is only a number, as in Year 5 Hits, unless it stands among single letters.
  return words.flatMap((word, at) => signsOfWord(word, !/^\d+$/.test(word) || isSpeltOut(at)));
}

const isEdge = (signs: Sign[], at: number): boolean => at === signs.length || signs[at]!.gap !== undefined;

export const startsWord = (signs: Sign[], at: number): boolean =>
  isEdge(signs, at) || signs[at - 1]!.isPadding;
export const endsWord = (signs: Sign[], at: number): boolean => isEdge(signs, at) || signs[at]!.isPadding;
