import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { catalog } from '../../../games/catalog';
import type { ReviewedMove } from '../../../protocol/http';
import { GamePiece } from '../../boards/GamePiece';
import { kitOf } from '../../boards';
import { damageOf, leadersOf, stretchesOf } from './review';
import { sayStretch, sayVerdict } from './review-words';
import type { Subject } from './review-words';

const GRADES = {
  right: { sign: <Check className="size-4 text-good" />, tint: '' },
  mistake: { sign: <b className="font-sans text-bad">?</b>, tint: 'bg-bad/8' },
  blunder: { sign: <b className="font-sans text-bad">??</b>, tint: 'bg-bad/15' },
  lost: { sign: <Minus className="size-4 text-muted" />, tint: '' },
};

const gradeOf = (move: ReviewedMove): keyof typeof GRADES =>
  move.before === 'loss' ? 'lost' : (['right', 'mistake', 'blunder'] as const)[damageOf(move)]!;

interface Props {
  subject: Subject;
  review: readonly ReviewedMove[];
  ply: number;
  onStep: (ply: number) => void;
}

/** Every move with its mark, and the chart in words. */
export function MoveTable({ subject, review, ply, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, movers } = subject;
  const kit = kitOf(gameType);
  return (
    <section className="card grid grid-cols-1 gap-3 rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">{t('everyMove')}</h2>
      <ol dir="ltr" className="grid grid-cols-4 gap-1 sm:grid-cols-6 lg:grid-cols-10">
        {review.map((move) => {
          const { sign, tint } = GRADES[gradeOf(move)];
          return (
            <li key={move.ply}>
              <button
                type="button"
                aria-current={move.ply === ply}
                data-grade={gradeOf(move)}
                className={`relative flex min-h-12 pt-1.5 w-full items-center justify-center gap-1 rounded-xl border-2 border-transparent font-sans text-sm font-bold hover:border-field aria-[current=true]:border-brand ${tint || 'bg-sunken'}`}
                onClick={() => onStep(move.ply)}
              >
                <span className="absolute start-1 top-0 text-[0.625rem] leading-4 font-normal text-muted">
                  {move.ply + 1}
                </span>
                <GamePiece
                  gameType={gameType}
                  color={catalog[gameType].colors[movers[move.ply]!]}
                  className="size-4 shrink-0"
                />
                <span aria-hidden className="contents">
                  {kit.nameMove(move.move, subject.positions[move.ply])}
                  {sign}
                </span>
                <span className="sr-only">{sayVerdict(t, subject, move)}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <ul aria-hidden className="flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
        {Object.entries(GRADES).map(([grade, { sign }]) => (
          <li key={grade} className="flex items-center gap-1.5">
            {sign}
            {t(`grades.${grade}`)}
          </li>
        ))}
      </ul>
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
