import { nim } from '../../../games/nim/rules';
import type { NimMove, NimPosition } from '../../../games/nim/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';

export default {
  Board,
  Picture,
  colours,
  rules: nim,
  shape: '[--ratio:1.236]',
  nameMove: ({ heap, take }) => `${heap + 1}:${take}`,
  sayMove: (t, { heap, take }) => t('nimBoard:move', { heap: heap + 1, take }),
  describeMove: (t, player, { heap, take }, { heaps }) =>
    t('nimBoard:moved', { player, heap: heap + 1, take, heaps: heaps.join(t('common:listSeparator')) }),
  sayBalance(t, { heaps }) {
    const left = heaps.filter(Boolean);
    const odd = [4, 2, 1].filter((size) => left.filter((heap) => heap & size).length % 2 === 1);
    const split = left.map((heap) => [4, 2, 1].filter((size) => heap & size).join('+'));
    return t('review:unbalanced', {
      heaps: `\u2066${split.join(' | ')}\u2069`,
      sizes: odd.map(String),
    });
  },
} satisfies BoardKit<NimPosition, NimMove>;
