import type { ReactNode } from 'react';
import { COLUMNS, connect4 } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { colorOf } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';
import { GridBoard } from '../GridBoard';
import type { BoardProps } from '../kit';
import { Drawing } from './Drawing';

export function Board(props: BoardProps<Connect4Board, number>): ReactNode {
  const { position: board, ownsKeyboard, isStill } = props;
  const { t } = useTranslation('connect4Board');

  function describe(col: number): string {
    const discs = board.flatMap((cells) => (cells[col] ? t(`cells.${cells[col]}`) : [])).reverse();
    const context = discs.length === 0 ? 'empty' : discs.length === board.length ? 'full' : undefined;
    return t('column', { context, column: col + 1, discs: discs.join(t('common:listSeparator')) });
  }

  // A review cites columns by number, and so does the list of moves where there is room for one.
  const numbers = isStill ? 'flex' : ownsKeyboard ? 'hidden wide:roomy:flex' : 'hidden';
  return (
    <>
      <GridBoard
        {...props}
        namespace="connect4Board"
        drawing={<Drawing {...props} />}
        moves={COLUMNS}
        labelOf={describe}
        area="inset-x-[2.27%] top-[1.6%] bottom-[3.5%] flex"
        buttonClass="relative flex-1 rounded-full aria-[disabled=false]:hover:bg-white/12"
        preview={
          <Disc
            color={colorOf(connect4, connect4.turn(board))}
            className="pointer-events-none invisible absolute inset-x-[24%] bottom-[102.6%] hidden w-[52%] group-hover:visible group-focus-visible:visible wide:roomy:block"
          />
        }
      />
      <div
        aria-hidden
        dir="ltr"
        data-columns
        className={`px-[2.27%] text-center font-sans text-sm leading-5 font-bold text-muted *:flex-1 ${numbers}`}
      >
        {COLUMNS.map((col) => (
          <span key={col}>{col + 1}</span>
        ))}
      </div>
    </>
  );
}
