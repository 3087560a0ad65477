import { Medal, Trophy } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PERIODS } from '../../../protocol/constants';
import type { Period } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { formatMoment, formatNumber } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { Avatar } from '../../ui/Avatar';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { Tabs } from '../../ui/Tabs';

const PODIUM = [
  { name: 'gold', colour: 'bg-yellow', Icon: Trophy },
  { name: 'silver', colour: 'bg-silver', Icon: Medal },
  { name: 'bronze', colour: 'bg-bronze', Icon: Medal },
];

function Rank({ index }: { index: number }): ReactNode {
  const { t } = useTranslation('personality');
  const place = PODIUM[index];
  if (!place) return <span className="font-sans font-bold text-muted">{index + 1}</span>;
  return (
    <span
      role="img"
      aria-label={t(`leaderboard.${place.name}`)}
      className={`mx-auto grid size-9 place-items-center rounded-full text-night ${place.colour}`}
    >
      <place.Icon />
    </span>
  );
}

function Table({ rows }: { rows: CallReply<'GET /users/leaderboard'> }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const me = useUser()?.id;
  return (
    <div className="card overflow-hidden">
      <table className="w-full table-fixed">
        <thead className="text-sm text-muted">
          <tr className="*:py-3">
            <th scope="col" className="w-16 sm:w-24">
              {t('leaderboard.rank')}
            </th>
            <th scope="col" className="text-start">
              {t('leaderboard.player')}
            </th>
            <th scope="col" className="w-20 pe-4 text-end sm:w-28 sm:pe-6">
              {t('score')}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ userId, fullName, score }, index) => (
            <tr
              key={userId}
              aria-current={userId === me || undefined}
              className={`h-15 border-t border-line ${userId === me ? 'bg-brand/10' : ''}`}
            >
              <td className="text-center">
                <Rank index={index} />
              </td>
              <td>
                <span className="flex items-center gap-3">
                  <Avatar name={fullName} className="size-9 text-sm max-sm:hidden" />
                  <bdi className="truncate font-bold">{fullName}</bdi>
                  {userId === me && (
                    <span className="shrink-0 rounded-full bg-brand px-2 text-xs leading-5 font-bold text-on-brand">
                      {t('leaderboard.you')}
                    </span>
                  )}
                </span>
              </td>
              <td className="pe-4 text-end font-sans text-lg font-bold sm:pe-6">
                {formatNumber(language, score)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function OwnRank({ period }: { period: Period }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const { data: own, isError } = useCall('GET /users/leaderboard/me', { query: { period } });
  if (!own && isError) return null;
  return (
    <div className="flex min-h-22 items-center gap-4 rounded-3xl bg-board px-5 py-3 text-white">
      {own && (
        <>
          <p className="shrink-0 text-center text-sm">
            {t('leaderboard.yourRank')}
            <span className="block font-sans text-3xl leading-none font-bold text-yellow">
              {own.rank ? formatNumber(language, own.rank) : '–'}
            </span>
          </p>
          <p className="min-w-0 border-s border-white/25 ps-4">
            <span className="block text-lg font-bold">
              {own.rank ? t('common:points', { count: own.score }) : t('leaderboard.unranked')}
            </span>
            <span className="block text-sm">
              {t('leaderboard.endsAt', { when: formatMoment(language, own.endsAt) })}
            </span>
          </p>
        </>
      )}
    </div>
  );
}

export default function LeaderboardPage(): ReactNode {
  const { t } = useTranslation('personality');
  const [period, setPeriod] = useState<Period>('daily');
  const { data: rows, isError, refetch } = useCall('GET /users/leaderboard', { query: { period } });
  return (
    <PageFrame isNarrow title={t('layout:nav.leaderboard')} lead={t('leaderboard.lead')}>
      <Tabs
        label={t('leaderboard.period')}
        tabs={PERIODS}
        selected={period}
        nameOf={(each) => t(`leaderboard.${each}`)}
        onSelect={setPeriod}
      >
        <div className="grid grid-cols-1 gap-4">
          <OwnRank period={period} />
          {isError && <LoadFailed text={t('leaderboard.failed')} onRetry={refetch} />}
          {!rows && !isError && <ListLoading />}
          {rows && rows.length > 0 && <Table rows={rows} />}
          {rows?.length === 0 && (
            <div className="card">
              <Message Icon={Trophy} title={t('leaderboard.emptyTitle')} text={t('leaderboard.emptyText')}>
                <Link to="/games" className="btn btn-primary">
                  {t('play')}
                </Link>
              </Message>
            </div>
          )}
        </div>
      </Tabs>
    </PageFrame>
  );
}
