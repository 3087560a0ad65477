import { useState } from 'react';
import type { ReactNode } from 'react';
import { sameJson } from '../../../games/moves';
import { LARGEST_HEAP } from '../../../games/nim/rules';
import type { NimMove, NimPosition } from '../../../games/nim/rules';
import { useTranslation } from '../../lib/i18n';
import { BoardFrame } from '../BoardFrame';
import { useBoardControls } from '../controls';
import type { BoardProps } from '../kit';
import { Drawing } from './Drawing';

const moveAt = (index: number): NimMove => ({
  heap: Math.floor(index / LARGEST_HEAP),
  take: (index % LARGEST_HEAP) + 1,
});

export function Board(props: BoardProps<NimPosition, NimMove>): ReactNode {
  const { position, legalMoves, lastMove, isLastMoveNew, marks, onMove } = props;
  const { t } = useTranslation('nimBoard');
  const { heaps } = position;
  const count = heaps.length * LARGEST_HEAP;
  const [aim, setAim] = useState<number>();
  const { group, button } = useBoardControls({
    count,
    columns: LARGEST_HEAP,
    numbersRow: true,
    isEmpty: (index) => moveAt(index).take > heaps[moveAt(index).heap]!,
    onChoose: (index) => onMove(moveAt(index)),
    onAim: setAim,
  });
  const legalAt = (index: number): NimMove | undefined =>
    legalMoves.find((move) => sameJson(move, moveAt(index)));

  return (
    <BoardFrame
      label={t('board', { heaps: heaps.join(t('common:listSeparator')) })}
      drawing={
        <Drawing
          position={position}
          lastMove={lastMove}
          isTaking={isLastMoveNew}
          aimed={aim === undefined ? undefined : legalAt(aim)}
          marks={marks}
          isNumbered
        />
      }
      group={group}
      area="start-[8.64%] end-[2.47%] top-[3.05%] bottom-[5.35%] grid auto-rows-fr grid-cols-6"
      reading={
        <ul aria-label={t('position')}>
          {heaps.map((size, heap) => (
            <li key={heap}>{t('heap', { heap: heap + 1, count: size })}</li>
          ))}
        </ul>
      }
    >
      {Array.from({ length: count }, (_, index) => {
        const { heap, take } = moveAt(index);
        const size = heaps[heap] ?? 0;
        return (
          <button
            key={index}
            {...button(index)}
            aria-label={t('stone', {
              context: take > size ? 'missing' : undefined,
              heap: heap + 1,
              take,
              size,
            })}
            aria-disabled={!legalAt(index)}
            className={`rounded-3xl outline-white -outline-offset-2 ${legalAt(index) ? '' : 'cursor-default'}`}
          />
        );
      })}
    </BoardFrame>
  );
}
