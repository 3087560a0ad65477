import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { chancesOf } from '../../../games/chances';
import { colorOf } from '../../../games/game';
import { KitPiece } from '../../boards/KitArt';
import { useTranslation } from '../../lib/i18n';
import { evaluationText } from '../../table/evaluation-text';
import { EstimateChart, evaluationsOf } from './EstimateChart';
import { LeadChart } from './LeadChart';
import { percentOf, winChanceAt } from './luck';
import { leadersOf } from './review';
import type { Review, Subject } from './subject';

interface Props {
  subject: Subject;
  review: Review;
}

/** Draws who was ahead at each of the plies that the replay stops at. */
export function ReviewChart({ subject, review, stops }: Props & { stops: readonly number[] }): ReactNode {
  const { gameType, movers } = subject;
  const kind = catalog[gameType].review;
  if (kind === 'exact') return <LeadChart gameType={gameType} leaders={leadersOf(review.moves, movers)} />;
  const chances =
    kind === 'equity'
      ? stops.map((ply) => 2 * winChanceAt(review, subject, ply, 0) - 1)
      : evaluationsOf(review.moves, movers).map(chancesOf);
  const blunders = stops.flatMap((ply, at) => (review.moves[ply]?.grade === 'blunder' ? at : []));
  return <EstimateChart chances={chances} blunders={blunders} />;
}

/** Gives the engine's figure for the position on show. A chance to win is the reader's own, or else the first seat's. */
export function Standing({ subject, review, ply }: Props & { ply: number }): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, movers, nameOf, ownSeat: seat = 0 } = subject;
  const game = catalog[gameType];
  if (game.review === 'exact') return null;
  const hasDice = game.review === 'equity';
  return (
    <p data-standing className="flex items-center gap-1 rounded-lg bg-sunken px-2 py-0.5 text-sm text-muted">
      {hasDice && (
        <>
          <KitPiece gameType={gameType} color={colorOf(game, seat)} className="size-4" />
          <span className="sr-only">{nameOf(seat)}: </span>
        </>
      )}
      {t(hasDice ? 'dice.chance' : 'estimate.label')}{' '}
      <bdi dir="ltr" className="font-sans font-bold text-ink">
        {hasDice
          ? `${percentOf(winChanceAt(review, subject, ply, seat))}%`
          : evaluationText(evaluationsOf(review.moves, movers)[ply]!)}
      </bdi>
    </p>
  );
}
