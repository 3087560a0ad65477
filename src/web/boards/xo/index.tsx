import { SIZE } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import type { BoardKit } from '../kit';
import { placeOf } from '../place';
import { Board } from './Board';
import { SignShape } from './Drawing';

export default {
  Board,
  Piece: ({ color, className }) => (
    <svg viewBox="-44 -44 88 88" aria-hidden className={className}>
      <rect x="-44" y="-44" width="88" height="88" rx="24" className="fill-board" />
      <SignShape sign={color} />
    </svg>
  ),
  shape: '[--ratio:0.98]',
  nameMove: (index) => String(index + 1),
  sayMove: (t, index) => t(`xoBoard:places.${index}`),
  describeMove: (t, player, index) => t('xoBoard:moved', { player, ...placeOf(index, SIZE) }),
} satisfies BoardKit<XoBoard, number>;
