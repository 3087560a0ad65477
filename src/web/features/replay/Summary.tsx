import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { TWO_SEATS } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { LuckRows } from './LuckRows';
import { FAULTS, leadersOf, stretchesOf } from './review';
import { sayStretch } from './review-text';
import type { Review, Subject } from './subject';

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };
const HEADINGS = {
  exact: ['summary', 'note'],
  estimated: ['estimate.title', 'estimate.note'],
  equity: ['dice.title', 'dice.note'],
} as const;

export function FaultSign({ move }: { move?: ReviewedMove }): ReactNode {
  const { t } = useTranslation('review');
  const fault = FAULTS.find((each) => each === move?.grade);
  return (
    fault && (
      <span data-grade={fault} className="text-bad">
        <span aria-hidden>{SIGNS[fault]}</span>
        <span className="sr-only">{t(`faults.${fault}`)}</span>
      </span>
    )
  );
}

/** Each player's accuracy and faults, and the chart in words. */
export function Summary({
  subject,
  review: whole,
  onStep,
}: {
  subject: Subject;
  review: Review;
  onStep: (ply: number) => void;
}): ReactNode {
  const { t } = useTranslation('review');
  const { moves: review, summary } = whole;
  const { gameType, movers, nameOf, ownSeat } = subject;
  const [title, note] = HEADINGS[catalog[gameType].review!];
  return (
    <section className="card grid grid-cols-1 gap-2 rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">{t(title)}</h2>
      <p className="text-sm text-muted">{t(note)}</p>
      <table className="w-full max-w-xl table-fixed text-center text-sm">
        <thead>
          <tr>
            <td />
            {TWO_SEATS.map((seat) => (
              <th key={seat} scope="col" className="truncate px-1">
                {nameOf(seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr className="border-t border-line">
            <th scope="row" className="py-2 text-start wrap-anywhere">
              {t('accuracy')}
            </th>
            {catalog[gameType].colors.map((color) => (
              <td key={color} data-accuracy dir="ltr" className="font-sans text-xl font-bold">
                {summary.accuracy[color] === null ? '–' : `${summary.accuracy[color]}%`}
              </td>
            ))}
          </tr>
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
              {TWO_SEATS.map((seat) => (
                <td key={seat} className="font-bold">
                  {review.filter(({ ply, grade }) => grade === fault && movers[ply] === seat).length}
                </td>
              ))}
            </tr>
          ))}
          {summary.luck && <LuckRows subject={subject} review={whole} onStep={onStep} />}
        </tbody>
      </table>
      {ownSeat !== undefined && (
        <Link to="/mistakes" className="link text-sm">
          {t('layout:pages.mistakes.title')}
        </Link>
      )}
      <details className="text-sm">
        <summary className="cursor-pointer py-3 font-bold text-brand">{t('chartInWords')}</summary>
        <ul className="grid gap-1 wrap-anywhere text-muted">
          {stretchesOf(leadersOf(review, movers)).map((stretch) => (
            <li key={stretch.from}>{sayStretch(t, subject, stretch)}</li>
          ))}
        </ul>
      </details>
    </section>
  );
}
