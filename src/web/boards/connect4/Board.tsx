import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { COLS, COLUMNS, connect4 } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { Disc } from '../../ui/Disc';
import { useBoardControls } from '../controls';
import { GridTable } from '../GridTable';
import type { BoardProps } from '../kit';
import { Drawing } from './Drawing';

export function Board(props: BoardProps<Connect4Board, number>): ReactNode {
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
  const { t } = useTranslation('connect4Board');
  const { group, button } = useBoardControls({ count: COLS, columns: COLS, ownsKeyboard, onChoose: onMove });

  function describe(col: number): string {
    const discs = board.flatMap((cells) => (cells[col] ? t(`cells.${cells[col]}`) : [])).reverse();
    const context = discs.length === 0 ? 'empty' : discs.length === board.length ? 'full' : undefined;
    return t('column', { context, column: col + 1, discs: discs.join(t('common:listSeparator')) });
  }

  return (
    <div dir="ltr" className="relative select-none">
      <Drawing
        board={board}
        lastColumn={lastMove}
        isFalling={isLastMoveNew}
        winning={winning}
        marks={marks}
        className="block w-full"
      />
      <div
        role="group"
        aria-label={t('board')}
        className="absolute inset-x-[2.27%] top-[1.6%] bottom-[3.5%] flex"
        {...group}
      >
        {COLUMNS.map((col) => {
          const isLegal = legalMoves.includes(col);
          return (
            <button
              key={col}
              {...button(col)}
              aria-label={describe(col)}
              aria-disabled={!isLegal}
              className={`group relative flex-1 rounded-full outline-white -outline-offset-2 ${isLegal ? 'hover:bg-white/12' : 'cursor-default'}`}
            >
              {isLegal && (
                <Disc
                  color={connect4.colors[connect4.turn(board)]}
                  className="pointer-events-none invisible absolute inset-x-[24%] bottom-[102.6%] hidden w-[52%] group-hover:visible group-focus-visible:visible wide:roomy:block"
                />
              )}
            </button>
          );
        })}
      </div>
      <GridTable grid={board} namespace="connect4Board" />
    </div>
  );
}
