import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { colorOf } from '../../../games/game';
import { cellAt } from '../../../games/grid';
import { CELLS, SIZE, coordinatesOf, xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import { BoardFrame } from '../BoardFrame';
import { useBoardControls } from '../controls';
import { GridTable } from '../GridTable';
import type { BoardProps } from '../kit';
import { Drawing, SignShape } from './Drawing';

export function Board(props: BoardProps<XoBoard, number>): ReactNode {
  const {
    position: board,
    legalMoves,
    lastMove,
    isLastMoveNew,
    winning,
    marks,
    onMove,
    ownsKeyboard,
  } = props;
  const { t } = useTranslation('xoBoard');
  const { group, button } = useBoardControls({
    count: CELLS.length,
    columns: SIZE,
    ownsKeyboard,
    onChoose: onMove,
  });

  return (
    <BoardFrame
      label={t('board')}
      drawing={
        <Drawing
          board={board}
          lastCell={lastMove}
          isDrawing={isLastMoveNew}
          winning={winning}
          marks={marks}
          threats={props.threats}
        />
      }
      group={group}
      area="inset-x-[3.85%] top-[3.8%] bottom-[5.7%] grid grid-cols-3 grid-rows-3"
      reading={<GridTable grid={board} namespace="xoBoard" />}
    >
      {CELLS.map((index) => {
        const [row, col] = coordinatesOf(index);
        const isLegal = legalMoves.includes(index);
        return (
          <button
            key={index}
            {...button(index)}
            aria-label={t('cell', {
              row: row + 1,
              column: col + 1,
              content: t(`cells.${cellAt(board, [row, col]) ?? 'empty'}`),
            })}
            aria-disabled={!isLegal}
            className={`group rounded-[18%] outline-white -outline-offset-2 ${isLegal ? '' : 'cursor-default'}`}
          >
            {isLegal && (
              <svg
                viewBox="-48 -48 96 96"
                aria-hidden
                className="size-full opacity-0 group-hover:opacity-30 group-focus-visible:opacity-30"
              >
                <SignShape sign={colorOf(xo, xo.turn(board))} />
              </svg>
            )}
          </button>
        );
      })}
    </BoardFrame>
  );
}
