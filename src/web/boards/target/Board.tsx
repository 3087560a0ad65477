import type { ReactNode } from 'react';
import type { TargetMove, TargetView } from '../../../games/target/rules';
import { useTranslation } from '../../lib/i18n';
import { BoardFrame } from '../BoardFrame';
import { useBoardControls } from '../controls';
import type { BoardProps } from '../kit';
import Picture from './Picture';

const CHOICES = ['keep', 'skip'] as const;

export function Board({ position, legalMoves, onMove }: BoardProps<TargetView, TargetMove>): ReactNode {
  const { t } = useTranslation('targetBoard');
  const { group, button } = useBoardControls({
    count: CHOICES.length,
    columns: CHOICES.length,
    onChoose: (index) => onMove(CHOICES[index]!),
  });
  return (
    <BoardFrame
      label={t('board', { totals: position.totals.join(t('common:listSeparator')) })}
      drawing={<Picture position={position} />}
      group={group}
      area="inset-x-[6%] bottom-[6%] grid grid-cols-2 gap-2"
    >
      {CHOICES.map((move, index) => (
        <button key={move} {...button(index)} aria-disabled={!legalMoves.includes(move)} className="btn">
          {t(move)}
        </button>
      ))}
    </BoardFrame>
  );
}
