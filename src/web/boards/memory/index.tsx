import { COLS } from '../../../games/memory/layout';
import { isMiss, memory, pairsOf } from '../../../games/memory/rules';
import type { MemoryPosition } from '../../../games/memory/rules';
import type { BoardKit } from '../kit';
import { placeOf } from '../place';
import { Board } from './Board';
import Picture, { colours } from './Picture';

const isPair = ({ up }: MemoryPosition): boolean => up.length === 0;

export default {
  Board,
  Picture,
  colours,
  rules: memory,
  shape: '[--ratio:1.206]',
  nameMove: (card) => String(card + 1),
  sayMove: (t, card) => t('memoryBoard:move', placeOf(card, COLS)),
  describeMove: (t, player, card, after) =>
    t('memoryBoard:moved', {
      context: isPair(after) ? 'pair' : isMiss(after) ? 'miss' : undefined,
      player,
      ...placeOf(card, COLS),
      face: t(`memoryBoard:faces.${after.cards[card]}`),
      pairs: pairsOf(after, after.turn),
    }),
  soundOf: (after) => (isPair(after) ? 'good' : undefined),
  scoreOf: pairsOf,
} satisfies BoardKit<MemoryPosition, number>;
