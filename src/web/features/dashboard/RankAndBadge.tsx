import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { badgeKey } from '../../badges/badge-key';
import { BadgeArt } from '../../badges/BadgeArt';
import { useCall } from '../../lib/query';
import { KeepProgress } from '../../people/KeepProgress';
import { ProgressBar } from '../../ui/ProgressBar';
import { Panel } from './Panel';

/** The player's rank today, and the badge that they are nearest to. */
export function RankAndBadge(): ReactNode {
  const { t } = useTranslation('main');
  const { data: own } = useCall('GET /users/leaderboard/me', { query: { period: 'daily' } });
  const { data: profile } = useCall('GET /users/profile');
  if (!own || !profile) return null;
  // Nobody is urged to lose.
  const [nearest] = profile.badgeProgress
    .filter(({ type }) => type !== 'firstLoss')
    .toSorted((a, b) => b.current / b.goal - a.current / a.goal);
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
        <Link to="/rewards" className="flex items-center gap-3 rounded-xl">
          <BadgeArt type={nearest.type} className="size-14 shrink-0" />
          <div className="grid min-w-0 grow grid-cols-1 gap-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-2 text-sm">
              <span className="font-bold">{t('dashboard.nextBadge', { name })}</span>
              <span className="text-muted">{t('personality:progress', { ...nearest })}</span>
            </p>
            <ProgressBar label={name} done={nearest.current} total={nearest.goal} />
            <p className="text-xs text-muted">{t(`${badgeKey(nearest.type)}.description`)}</p>
          </div>
        </Link>
      )}
      {profile.score > 0 && <KeepProgress />}
    </Panel>
  );
}
