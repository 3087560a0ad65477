import type { ReactNode } from 'react';
import { colorOf } from '../../../games/game';
import { cellAt } from '../../../games/grid';
import { CELLS, coordinatesOf, xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import { useTranslation } from '../../lib/i18n';
import { GridBoard } from '../GridBoard';
import type { BoardProps } from '../kit';
import { Drawing, SignShape } from './Drawing';

export function Board(props: BoardProps<XoBoard, number>): ReactNode {
  const { position: board } = props;
  const { t } = useTranslation('xoBoard');

  function describe(index: number): string {
    const [row, col] = coordinatesOf(index);
    const content = t(`cells.${cellAt(board, [row, col]) ?? 'empty'}`);
    return t('cell', { row: row + 1, column: col + 1, content });
  }

  return (
    <GridBoard
      {...props}
      namespace="xoBoard"
      drawing={<Drawing {...props} />}
      moves={CELLS}
      labelOf={describe}
      area="inset-x-[3.85%] top-[3.8%] bottom-[5.7%] grid grid-cols-3 grid-rows-3"
      buttonClass="rounded-[18%]"
      preview={
        <svg
          viewBox="-48 -48 96 96"
          aria-hidden
          className="size-full opacity-0 group-hover:opacity-30 group-focus-visible:opacity-30"
        >
          <SignShape sign={colorOf(xo, xo.turn(board))} />
        </svg>
      }
    />
  );
}
