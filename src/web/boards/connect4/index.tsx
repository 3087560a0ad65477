import { fromBoard } from '../../../games/connect4/from-board';
import { ROWS, connect4, landingRow } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';

export default {
  Board,
  rules: { ...connect4, setUp: fromBoard },
  shape: '[--ratio:1.135]',
  nameMove: (col) => String(col + 1),
  sayMove: (t, col) => t('connect4Board:move', { column: col + 1 }),
  describeMove: (t, player, col, after) =>
    t('connect4Board:moved', { player, column: col + 1, row: ROWS - 1 - landingRow(after, col) }),
} satisfies BoardKit<Connect4Board, number>;
