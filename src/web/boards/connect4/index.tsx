import { ROWS, connect4, landingRow } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { replay } from '../../../games/game';
import { Disc } from '../../ui/Disc';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import { Drawing } from './Drawing';

const SAMPLE = replay(connect4, connect4.start(Math.random), [3, 2, 4, 3, 4, 1, 5, 6, 3, 2]);

export const connect4Kit: BoardKit<Connect4Board, number> = {
  Board,
  Piece: Disc,
  Picture: ({ board = SAMPLE, className }) => <Drawing board={board} className={className} />,
  shape: '[--ratio:1.135]',
  describeMove: (t, player, col, after) =>
    t('connect4Board:moved', { player, column: col + 1, row: ROWS - 1 - landingRow(after, col) }),
  nameMove: (col) => String(col + 1),
};
