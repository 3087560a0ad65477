import type { ReactNode } from 'react';
import type { ReviewedMove } from '../../../protocol/http';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { numberAt, sayWhy } from './review-text';
import type { Subject } from './subject';
import { FaultSign } from './Summary';

const MOST_SHOWN = 5;

interface Props {
  subject: Subject;
  /** The worst comes first. */
  faults: readonly ReviewedMove[];
  onStep: (ply: number) => void;
}

/** Lists the game's worst moves, each with what went wrong. */
export function Moments({ subject, faults, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, positions, movers, nameOf } = subject;
  if (faults.length === 0) return null;
  return (
    <section className="card rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">{t('moments')}</h2>
      <ol data-moments className="divide-y divide-line">
        {faults.slice(0, MOST_SHOWN).map((fault) => (
          <li key={fault.ply}>
            <button
              type="button"
              className="grid min-h-11 w-full grid-cols-1 gap-0.5 py-2 text-start text-sm roomy:text-base"
              onClick={() => onStep(fault.ply)}
            >
              <span className="flex items-center gap-2">
                <span dir="ltr" className="flex shrink-0 items-center font-sans font-bold text-brand">
                  {numberAt(subject, fault.ply)}
                  {movers[fault.ply] === 0 ? '.' : '…'}&nbsp;
                  <span aria-hidden className="flex items-center">
                    {kitOf(gameType).nameMove(fault.move, positions[fault.ply])}
                  </span>
                  <span className="sr-only">
                    {kitOf(gameType).sayMove(t, fault.move, positions[fault.ply])}
                  </span>
                  <FaultSign move={fault} />
                </span>
                <span className="truncate text-muted">{nameOf(movers[fault.ply]!)}</span>
              </span>
              <span>{sayWhy(t, subject, fault)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
