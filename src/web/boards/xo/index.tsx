import { fromBoard } from '../../../games/xo/from-board';
import { SIZE, xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import type { BoardKit } from '../kit';
import { placeOf } from '../place';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import Piece from './Piece';

export default {
  Board,
  Picture,
  colours,
  Piece,
  rules: { ...xo, setUp: fromBoard },
  shape: '[--ratio:0.98]',
  nameMove: (index) => String(index + 1),
  sayMove: (t, index) => t(`xoBoard:places.${index}`),
  describeMove: (t, player, index) => t('xoBoard:moved', { player, ...placeOf(index, SIZE) }),
} satisfies BoardKit<XoBoard, number>;
