import type { ReactNode } from 'react';
import { badgeKey } from '../../badges/badge-key';
import { BadgeArt } from '../../badges/BadgeArt';
import { suggestBadge } from '../../badges/suggest-badge';
import { gamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { KeepProgress } from '../../people/KeepProgress';
import { ProgressBar } from '../../ui/ProgressBar';
import { Panel } from './Panel';

/** The player's rank today, and a badge that they can earn now. */
export function RankAndBadge(): ReactNode {
  const { t } = useTranslation('main');
  const { data: own } = useCall('GET /users/leaderboard/me', { query: { period: 'daily' } });
  const { data: profile } = useCall('GET /users/profile');
  if (!own || !profile) return null;
  const nearest = suggestBadge(profile.badgeProgress, gamesOnOffer());
  const hasProgressToKeep = profile.isGuest && profile.score > 0;
  if (!own.rank && !nearest && !hasProgressToKeep) return null;
  const name = nearest && t(`${badgeKey(nearest.type)}.name`);
  return (
    <Panel
      title={own.rank ? t('dashboard.rank', { rank: own.rank }) : t('dashboard.progress')}
      aside={
        own.rank
          ? t('common:points', { count: own.score })
          : !profile.isGuest && t('personality:leaderboard.unranked')
      }
    >
      {nearest && name && (
        <Link
          to={nearest.gameType ? `/games/${nearest.gameType}` : '/games'}
          className="flex items-center gap-3 rounded-xl"
        >
          <BadgeArt type={nearest.type} className="size-14 shrink-0" />
          <div className="grid min-w-0 grow grid-cols-1 gap-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-2 text-sm">
              <span className="font-bold">{t('dashboard.nextBadge', { name })}</span>
              <span className="text-muted">
                {t('personality:progress', { current: nearest.current, goal: nearest.goal })}
              </span>
            </p>
            <ProgressBar label={name} done={nearest.current} total={nearest.goal} />
            <p className="text-xs text-muted">{t(`${badgeKey(nearest.type)}.description`)}</p>
          </div>
        </Link>
      )}
      {hasProgressToKeep && <KeepProgress />}
    </Panel>
  );
}
