import { Crosshair, RotateCcw, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReviewedMove } from '../../../protocol/http';
import { isCutShort, isMistake, turningPoint } from './review';
import { sayBetter, sayTurningPoint, sayVerdict } from './review-words';
import type { Subject } from './review-words';

interface Props {
  subject: Subject;
  review: readonly ReviewedMove[];
  ply: number;
  onStep: (ply: number) => void;
  /** Absent where the game is over on the board. */
  onRetry?: () => void;
}

/** Speaks of the move about to be made, since that is the position in which a better one can be shown and tried. */
export function Commentary({ subject, review, ply, onStep, onRetry }: Props): ReactNode {
  const { t } = useTranslation('review');
  const move = review[ply];
  const mistakes = review.filter(isMistake);
  const turn = move || isCutShort(subject, review) ? undefined : turningPoint(subject, review);
  const next = turn ?? mistakes.find((each) => each.ply > ply) ?? mistakes[0];
  return (
    <>
      <p data-commentary className="min-h-[3lh] text-sm wrap-anywhere roomy:text-base">
        {move ? sayVerdict(t, subject, move) : sayTurningPoint(t, subject, review)}{' '}
        <strong className="text-good">{move && sayBetter(t, subject, move)}</strong>
      </p>
      <div className="flex flex-wrap gap-2 text-sm *:grow max-[26rem]:[&_svg]:hidden">
        {next && (
          <button
            type="button"
            aria-disabled={next.ply === ply}
            className={`btn btn-small ${turn ? 'btn-primary' : ''}`}
            onClick={() => onStep(next.ply)}
          >
            {turn ? <Crosshair /> : <StepForward />}
            {t(turn ? 'showTurningPoint' : 'nextMistake')}
          </button>
        )}
        <button
          type="button"
          aria-disabled={!onRetry}
          className={`btn btn-small ${move && isMistake(move) ? 'btn-primary' : ''}`}
          onClick={onRetry}
        >
          <RotateCcw />
          {t('retry')}
        </button>
      </div>
    </>
  );
}
