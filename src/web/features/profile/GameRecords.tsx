import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_TYPES } from '../../../games';
import type { Profile } from '../../../protocol/http';
import { ratingText } from '../../table/match-words';
import { RatingChart } from './RatingChart';

export function GameRecords({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {GAME_TYPES.map((gameType) => {
        const rating = profile.ratings[gameType];
        const { win = 0, draw = 0, loss = 0 } = profile.results[gameType] ?? {};
        return (
          <li key={gameType} className="card grid content-start gap-2 p-4">
            <p className="flex items-baseline justify-between gap-3 font-bold">
              {t(`common:gameNames.${gameType}`)}
              {rating && rating.games > 0 && (
                <span className="font-sans text-2xl text-brand">{ratingText(rating)}</span>
              )}
            </p>
            <p className="text-sm">{t('history.record', { win, draw, loss })}</p>
            {rating && rating.games > 0 ? (
              <RatingChart gameType={gameType} games={rating.games} />
            ) : (
              <p className="text-sm text-muted">{t('history.unrated')}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
