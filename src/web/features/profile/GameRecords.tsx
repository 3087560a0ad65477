import type { ReactNode } from 'react';
import { GAME_TYPES } from '../../../games/catalog';
import type { Profile } from '../../../protocol/http';
import { GamePicture } from '../../boards/GamePicture';
import { useTranslation } from '../../lib/i18n';
import { Section } from '../../ui/Section';
import { RatingChart } from './RatingChart';

export function GameRecords({
  player,
  isOwn = false,
}: {
  player: Pick<Profile, 'ratings' | 'results' | 'isGuest'>;
  isOwn?: boolean;
}): ReactNode {
  const { t } = useTranslation('personality');
  const played = GAME_TYPES.filter((type) => Object.values(player.results[type] ?? {}).some(Boolean));
  if (played.length === 0) return null;
  return (
    <Section title={t('history.records')}>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {played.map((gameType) => {
          const rating = player.ratings[gameType];
          const { win = 0, draw = 0, loss = 0 } = player.results[gameType] ?? {};
          return (
            <li key={gameType} className="card grid grid-cols-1 content-start gap-2 p-4">
              <p className="flex flex-wrap items-center justify-between gap-3 font-bold">
                <span className="flex items-center gap-2">
                  <GamePicture gameType={gameType} className="size-8" />
                  {t(`common:gameNames.${gameType}`)}
                </span>
                {rating && rating.games > 0 && (
                  <span className="text-end">
                    <span className="font-sans text-2xl text-brand">{Math.round(rating.rating)}</span>{' '}
                    {rating.provisional && (
                      <span className="text-xs font-normal text-muted">{t('common:provisional')}</span>
                    )}
                  </span>
                )}
              </p>
              <p className="text-sm">{t('history.record', { win, draw, loss })}</p>
              {isOwn && rating && rating.games > 0 && (
                <RatingChart gameType={gameType} games={rating.games} />
              )}
              {isOwn && !rating?.games && !player.isGuest && (
                <p className="text-sm text-muted">{t('history.unrated')}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
