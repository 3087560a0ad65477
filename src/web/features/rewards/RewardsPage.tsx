import { Award, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { toast } from '../../ui/toasts';
import { BadgeToEarn, EarnedBadge } from '../../badges/BadgeCard';
import { Unlocks } from './Unlocks';

const GRID = 'grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3';

export default function RewardsPage(): ReactNode {
  const { t } = useTranslation('personality');
  const { data: profile, isError, isFetching, refetch } = useCall('GET /users/profile');

  async function refresh(): Promise<void> {
    if ((await refetch()).isSuccess) toast(t('rewards_updated'));
  }

  const action = (
    <button type="button" className="btn btn-small" onClick={() => void refresh()}>
      <RefreshCw className={isFetching ? 'animate-spin' : ''} />
      {t('refresh')}
    </button>
  );
  return (
    <PageFrame title={t('layout:nav.rewards')} lead={t('rewardsLead')} action={action}>
      <div className="grid grid-cols-1 gap-10">
        {isError && <LoadFailed text={t('error_fetching_rewards')} onRetry={refetch} />}
        {!profile && !isError && <ListLoading />}
        {profile && <Unlocks profile={profile} />}
        {profile?.badges.length === 0 && (
          <div className="card">
            <Message Icon={Award} title={t('no_rewards_yet')} text={t('firstBadgeHint')}>
              <Link to="/games" className="btn btn-primary">
                {t('play')}
              </Link>
            </Message>
          </div>
        )}
        {profile && profile.badges.length > 0 && (
          <section>
            <h2 className="mb-4 text-2xl">{t('earned')}</h2>
            <ul className={GRID}>
              {profile.badges.map((badge) => (
                <EarnedBadge key={badge.type} {...badge} />
              ))}
            </ul>
          </section>
        )}
        {profile && profile.badgeProgress.length > 0 && (
          <section>
            <h2 className="mb-4 text-2xl">{t('toEarn')}</h2>
            <ul className={GRID}>
              {profile.badgeProgress.map((progress) => (
                <BadgeToEarn key={progress.type} {...progress} />
              ))}
            </ul>
          </section>
        )}
      </div>
    </PageFrame>
  );
}
