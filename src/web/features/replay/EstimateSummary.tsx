import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEATS } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import { FAULTS, leadersOf, stretchesOf } from './review';
import { numberAt } from './review-words';
import type { Subject } from './review-words';

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export function FaultSign({ move }: { move: ReviewedMove }): ReactNode {
  const { t } = useTranslation('review');
  const fault = FAULTS.find((each) => each === move.grade);
  return (
    fault && (
      <span data-grade={fault} className="text-bad">
        <span aria-hidden>{SIGNS[fault]}</span>
        <span className="sr-only">{t(`faults.${fault}`)}</span>
      </span>
    )
  );
}

/** Each player's faults, and the chart in words. */
export function EstimateSummary({
  subject,
  review,
}: {
  subject: Subject;
  review: readonly ReviewedMove[];
}): ReactNode {
  const { t } = useTranslation('review');
  const { movers, nameOf } = subject;
  return (
    <section className="card grid grid-cols-1 gap-2 rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">{t('estimate.title')}</h2>
      <p className="text-sm text-muted">{t('estimate.note')}</p>
      <table className="w-full max-w-xl table-fixed text-center text-sm">
        <thead>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th key={seat} scope="col" className="truncate px-1">
                {nameOf(seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FAULTS.map((fault) => (
            <tr key={fault} className="border-t border-line">
              <th scope="row" className="py-2 text-start font-normal wrap-anywhere">
                <bdi
                  aria-hidden
                  dir="ltr"
                  className="inline-block w-6 text-center font-sans font-bold text-bad"
                >
                  {SIGNS[fault]}
                </bdi>
                {t(`faults.${fault}`)}
              </th>
              {SEATS.map((seat) => (
                <td key={seat} className="font-bold">
                  {review.filter(({ ply, grade }) => grade === fault && movers[ply] === seat).length}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <details className="text-sm">
        <summary className="cursor-pointer py-3 font-bold text-brand">{t('chartInWords')}</summary>
        <ul className="grid gap-1 wrap-anywhere text-muted">
          {stretchesOf(leadersOf(review, movers)).map(({ leader, from }) => (
            <li key={from}>
              {t(leader === null ? 'estimate.level' : 'estimate.ahead', {
                number: numberAt(subject, Math.max(0, from - 1)),
                name: leader !== null && nameOf(leader),
              })}
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
