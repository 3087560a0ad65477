import { Crosshair, RotateCcw, StepForward } from 'lucide-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { LineButton } from '../../table/LineButton';
import type { Line } from '../../table/use-line';
import { sayLuck } from './luck';
import { isFault, lineStartOf } from './review';
import { sayBetter, saySummary, sayVerdict, sayWhy } from './review-text';
import type { Review, Subject } from './subject';

interface Props {
  subject: Subject;
  review: Review;
  ply: number;
  line: Line;
  onStep: (ply: number) => void;
  /** Only a stored match can be tried again. */
  isStored: boolean;
  /** Absent where the game is over on the board. */
  onRetry?: () => void;
}

/** Speaks of the move about to be made, since that is the position in which a better one can be shown and tried. */
export function Commentary({ subject, review, ply, line, onStep, isStored, onRetry }: Props): ReactNode {
  const { t } = useTranslation('review');
  // Before a roll, a replay stops only between games, where there is no move to speak of.
  const move = review.moves[ply]?.luck === undefined ? review.moves[ply] : undefined;
  const faults = review.moves.filter(isFault);
  const turn = move ? undefined : review.moves[review.summary.ply ?? -1];
  const worst = move ? undefined : review.moves[review.summary.worst?.[0] ?? -1];
  const next = turn ?? worst ?? faults.find((each) => each.ply > ply) ?? faults[0];
  const first = move && lineStartOf(move);
  // What was skill and what was luck is the review's main finding, so on a phone it comes before the result.
  const isVerdict = !move && review.summary.luck !== undefined;

  const words = useRef<HTMLParagraphElement>(null);
  function show(fault: { ply: number }): void {
    onStep(fault.ply);
    // On a short screen the page gives up the players' names for the reason.
    words.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <p
        ref={words}
        data-commentary
        className={`-scroll-mb-18 wrap-anywhere ${isVerdict ? 'font-bold text-brand upright:-order-1 roomy:text-lg' : 'min-h-[3lh] text-sm roomy:text-base'}`}
      >
        {move
          ? `${sayLuck(t, review, ply)} ${sayVerdict(t, subject, move)} ${sayWhy(t, subject, move)}`
          : saySummary(t, subject, review)}{' '}
        <strong className="text-good">{move && sayBetter(t, subject, move)}</strong>
      </p>
      <div className="flex flex-wrap gap-2 text-sm *:grow upright:-order-2 upright:*:basis-22 max-[26rem]:[&_svg]:hidden">
        {next && (
          <button
            type="button"
            aria-disabled={next.ply === ply}
            className={`btn btn-small ${(turn ?? worst) ? 'btn-primary' : ''}`}
            onClick={() => show(next)}
          >
            {(turn ?? worst) ? <Crosshair /> : <StepForward />}
            {t(turn ? 'showTurningPoint' : worst ? 'showWorst' : 'nextMistake')}
          </button>
        )}
        {first !== undefined && (
          <LineButton line={line} onShow={() => line.show(subject.positions[ply], first)} />
        )}
        {isStored && (
          <button
            type="button"
            aria-disabled={!onRetry}
            className={`btn btn-small ${move && isFault(move) ? 'btn-primary' : ''}`}
            onClick={onRetry}
          >
            <RotateCcw />
            {t('retry')}
          </button>
        )}
      </div>
    </>
  );
}
