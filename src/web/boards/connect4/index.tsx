import { fromBoard } from '../../../games/connect4/from-board';
import { connect4 } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import Picture, { colours } from './Picture';
import { describeMove } from './describe';

export default {
  Board,
  Picture,
  colours,
  rules: { ...connect4, setUp: fromBoard },
  shape: '[--ratio:1.135]',
  nameMove: (col) => String(col + 1),
  sayMove: (t, col) => t('connect4Board:move', { column: col + 1 }),
  describeMove,
} satisfies BoardKit<Connect4Board, number>;
