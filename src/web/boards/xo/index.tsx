import { replay } from '../../../games/game';
import { coordinatesOf, xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import type { BoardKit } from '../kit';
import { Board } from './Board';
import { Drawing, MarkShape } from './Drawing';

const SAMPLE = replay(xo, xo.start(Math.random), [4, 2, 0, 5, 8]);

export const xoKit: BoardKit<XoBoard, number> = {
  Board,
  Piece: ({ color, className }) => (
    <svg viewBox="-44 -44 88 88" aria-hidden className={className}>
      <rect x="-44" y="-44" width="88" height="88" rx="24" className="fill-board" />
      <MarkShape mark={color} />
    </svg>
  ),
  Picture: ({ board = SAMPLE, className }) => <Drawing board={board} className={className} />,
  shape: '[--ratio:0.98]',
  describeMove(t, player, index) {
    const [row, col] = coordinatesOf(index);
    return t('xoBoard:moved', { player, row: row + 1, column: col + 1 });
  },
  nameMove: (index) => String(index + 1),
};
