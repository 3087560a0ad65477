import type { Bot, ReadFile } from '../bot';
import type { Opponent } from '../game';
import { shuffled } from '../random';
import { bestWord, unplayed } from './best-word';
import { deal } from './deal';
import { readDictionary } from './dictionary';
import type { Dictionary, Tier } from './dictionary';
import type { Language } from './letters';
import { PASS, positionOf } from './rules';
import type { WordsMove, WordsPosition } from './rules';

/** An opponent notices `notices` of a list's words, none longer than `longest`, and plays the best of those. */
interface Vocabulary {
  tier: Tier;
  notices: number;
  longest: number;
}

const VOCABULARIES: Record<Opponent, Vocabulary> = {
  chick: { tier: 'easy', notices: 3, longest: 4 },
  cat: { tier: 'easy', notices: 5, longest: 4 },
  fennec: { tier: 'easy', notices: 6, longest: 5 },
  turtle: { tier: 'common', notices: 7, longest: 6 },
  camel: { tier: 'common', notices: 13, longest: 7 },
  oryx: { tier: 'common', notices: 27, longest: 8 },
  falcon: { tier: 'common', notices: 62, longest: Infinity },
  owl: { tier: 'common', notices: Infinity, longest: Infinity },
};

export default function wordsBot(read: ReadFile): Bot<WordsPosition, WordsMove> {
  const loaded: Partial<Record<Language, Dictionary>> = {};
  const dictionaryOf = (language: Language): Dictionary =>
    (loaded[language] ??= readDictionary(read, language));
  return {
    choose(position, { opponent, random }) {
      const { tier, notices, longest } = VOCABULARIES[opponent];
      const inGrid = dictionaryOf(position.language)[tier].wordsIn(position.letters);
      const known = unplayed(position, inGrid).filter((word) => word.length <= longest);
      const best = bestWord(position, shuffled(known, random).slice(0, notices));
      return best ? { path: best.path } : PASS;
    },
    deal: ({ language = 'en' }, random) => positionOf(deal(dictionaryOf(language), random)),
  };
}
