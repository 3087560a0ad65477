import { positionOf, tilesOf, words } from '../../../games/words/rules';
import type { WordsMove, WordsPosition } from '../../../games/words/rules';
import { wordAlong } from '../../../games/words/tiles';
import { saved } from '../../lib/storage';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import { replayAdvice } from './replay-advice';
import { ruleNote } from './notes';
import { WordsPlayed } from './WordsPlayed';

const spell = (move: WordsMove, { letters }: WordsPosition): string =>
  'path' in move ? wordAlong(letters, move.path) : '–';

export default {
  Board,
  Picture,
  colours,
  MoveList: WordsPlayed,
  rules: words,
  shape: '[--ratio:0.74] low:[--ratio:1.45]',
  nameMove: spell,
  sayMove: (_, move, before) => spell(move, before),
  describeMove(t, player, _, after) {
    const { kind, word, seat } = after.plays.at(-1)!;
    return t(`wordsBoard:moved.${kind}`, {
      player,
      word,
      tiles: t('wordsBoard:score', { count: tilesOf(after, seat) }),
    });
  },
  soundOf: (after) => (words.wasAccepted?.(after) ? undefined : 'bad'),
  tip: (t, position, seat) => ruleNote(t, position, seat, saved.get('knowsWords') === null),
  scoreOf: tilesOf,
  replayAdvice,
  async spareStart({ language = 'en' }) {
    const { spareDeal } = await import('../../../games/words/spare-deals');
    return positionOf(spareDeal(language, Math.random));
  },
} satisfies BoardKit<WordsPosition, WordsMove>;
