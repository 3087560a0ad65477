import type { ReactNode } from 'react';
import type { PuzzleState } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';

interface Props {
  rating: NonNullable<PuzzleState['rating']>;
  isMine: boolean;
}

/** The player's card has their rating. The other card has the puzzle's, once that can give nothing away. */
export function RatingNote({
  rating: { rating, provisional, isRated, change, ofPuzzle },
  isMine,
}: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  if (!isMine && !isRated) return t('rating.unrated');
  if (!isMine) return ofPuzzle === undefined ? t('rating.rated') : t('rating.ofPuzzle', { rating: ofPuzzle });
  return (
    <>
      {provisional ? t('common:provisionalRating', { rating }) : rating}{' '}
      {change !== undefined && (
        <strong dir="ltr" className={`inline-block ${change < 0 ? 'text-bad' : 'text-good'}`}>
          {change < 0 ? `−${-change}` : `+${change}`}
        </strong>
      )}
    </>
  );
}
