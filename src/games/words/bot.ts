import type { Bot, ReadFile } from '../bot';
import type { Level } from '../game';
import { shuffled } from '../random';
import { bestWord, unplayed } from './best-word';
import { deal } from './deal';
import { readDictionary } from './dictionary';
import type { Dictionary, Tier } from './dictionary';
import type { Language } from './letters';
import { PASS, positionOf } from './rules';
import type { WordsMove, WordsPosition } from './rules';

/** A level notices `notices` of a list's words, none longer than `longest`, and plays the best of those. */
interface Vocabulary {
  tier: Tier;
  notices: number;
  longest: number;
}

const HARD: Vocabulary = { tier: 'common', notices: Infinity, longest: Infinity };
const WEAKER: Partial<Record<Level, Vocabulary>> = {
  easy: { tier: 'easy', notices: 3, longest: 4 },
  medium: { tier: 'common', notices: 12, longest: 5 },
};

export default function wordsBot(read: ReadFile): Bot<WordsPosition, WordsMove> {
  const loaded: Partial<Record<Language, Dictionary>> = {};
  const dictionaryOf = (language: Language): Dictionary =>
    (loaded[language] ??= readDictionary(read, language));
  return {
    choose(position, { level, random }) {
      const { tier, notices, longest } = WEAKER[level] ?? HARD;
      const inGrid = dictionaryOf(position.language)[tier].wordsIn(position.letters);
      const known = unplayed(position, inGrid).filter((word) => word.length <= longest);
      const best = bestWord(position, shuffled(known, random).slice(0, notices));
      return best ? { path: best.path } : PASS;
    },
    deal: ({ language = 'en' }, random) => positionOf(deal(dictionaryOf(language), random)),
  };
}
