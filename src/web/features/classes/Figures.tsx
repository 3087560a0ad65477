import type { ReactNode } from 'react';
import type { PupilProgress } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';

export function Figures({ pupil }: { pupil: PupilProgress }): ReactNode {
  const { t } = useTranslation('classes');
  const { games, wins, lessons, puzzles, puzzleRatings } = pupil;
  const ratings = Object.entries(puzzleRatings).map(
    ([gameType, { rating, provisional }]) =>
      `${t(`common:gameNames.${gameType}`)}: ${provisional ? t('common:provisionalRating', { rating }) : rating}`,
  );
  return (
    <dl className="grid grid-cols-4 gap-2 text-center">
      {Object.entries({ games, wins, lessons: lessons.length, puzzles }).map(([name, value]) => (
        <div key={name} className="flex flex-col-reverse">
          <dt className="text-xs text-muted">{t(`columns.${name}`)}</dt>
          <dd className="font-sans text-lg font-bold">{value}</dd>
        </div>
      ))}
      {ratings.length > 0 && (
        <div className="col-span-full flex flex-wrap justify-center gap-x-2 text-xs">
          <dt className="text-muted">{t('columns.puzzleRatings')}</dt>
          <dd className="font-bold">{ratings.join(' · ')}</dd>
        </div>
      )}
    </dl>
  );
}
