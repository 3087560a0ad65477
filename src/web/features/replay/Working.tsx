import { Crosshair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { ProgressBar } from '../../ui/ProgressBar';
import { numberAt, sayVerdict, sayWhy } from './review-text';
import type { Progress, Subject } from './subject';

interface Props {
  subject: Subject;
  progress: Progress;
  ply: number;
  onStep: (ply: number) => void;
}

/** Shows how far a review has come, with the verdict on the move at hand, or else the worst fault found so far. */
export function Working({ subject, progress: { share, found }, ply, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const fault = found.find((each) => each.ply === ply) ?? found[0];
  return (
    <>
      {fault && (
        <>
          <p data-found className="min-h-[3lh] text-sm wrap-anywhere upright:-order-1 roomy:text-base">
            {fault.ply !== ply && `${t('worstSoFar', { number: numberAt(subject, fault.ply) })} `}
            {sayVerdict(t, subject, fault)} {sayWhy(t, subject, fault)}
          </p>
          <button
            type="button"
            aria-disabled={found[0]!.ply === ply}
            className="btn btn-small btn-primary text-sm upright:-order-2"
            onClick={() => onStep(found[0]!.ply)}
          >
            <Crosshair />
            {t('showWorst')}
          </button>
        </>
      )}
      <div className="grid gap-2 text-sm text-muted">
        {t('working')}
        <ProgressBar label={t('working')} done={Math.round(100 * share)} total={100} />
      </div>
    </>
  );
}
