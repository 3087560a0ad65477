import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAME_TYPES } from '../../../games/catalog';
import { LEADERBOARD_PERIODS, SECOND } from '../../../protocol/constants';
import type { LeaderboardPeriod } from '../../../protocol/constants';
import { usualGame } from '../../lib/choices';
import { formatNumber, formatWait } from '../../lib/format';
import { gamesOnOffer } from '../../lib/games-on-offer';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import type { LeaderboardView } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { usePolledCall } from '../../lib/query';
import { Link, useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { KeepProgress } from '../../people/KeepProgress';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { Switch } from '../../ui/Switch';
import { Tabs } from '../../ui/Tabs';
import { OwnClasses } from './OwnClasses';
import { Podium, RankTable } from './RankTable';

const REFRESH = 15 * SECOND;

const FIRST_VIEW: Omit<LeaderboardView, 'gameType'> = {
  period: 'daily',
  isFriendsOnly: false,
  showsRatings: false,
};

/** The view is kept in the history entry, so that Back and a reload find it as it was left. */
function useView(): [LeaderboardView, (change: Partial<LeaderboardView>) => void] {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const view = useNavigationState().leaderboard ?? { ...FIRST_VIEW, gameType: usualGame(GAME_TYPES) };
  return [
    view,
    (change) =>
      navigate(pathname + search, { replace: true, ...withState({ leaderboard: { ...view, ...change } }) }),
  ];
}

function OwnRank({ period }: { period: LeaderboardPeriod }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const {
    data: own,
    dataUpdatedAt,
    isError,
  } = usePolledCall(REFRESH, 'GET /users/leaderboard/me', { query: { period } });
  if (!own && isError) return null;
  return (
    <div className="flex min-h-20 items-center gap-4 rounded-3xl bg-board px-5 py-3 text-white">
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
              {period !== 'all' &&
                t('leaderboard.endsAt', {
                  when: formatWait(language, Date.parse(own.endsAt) - dataUpdatedAt),
                })}
            </span>
          </p>
        </>
      )}
    </div>
  );
}

function Points(): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const [{ period, isFriendsOnly }, change] = useView();
  const isGuest = useUser()?.isGuest;
  const name = isFriendsOnly && !isGuest ? 'GET /users/leaderboard/friends' : 'GET /users/leaderboard';
  const { data, isError, refetch } = usePolledCall(REFRESH, name, { query: { period } });
  const rows = data?.map((row) => ({ ...row, value: formatNumber(language, row.score) }));
  return (
    <section>
      <h2 className="mb-4 text-2xl max-lg:sr-only">{t('score')}</h2>
      <Tabs
        label={t('leaderboard.period')}
        tabs={LEADERBOARD_PERIODS}
        selected={period}
        nameOf={(each) => t(`leaderboard.${each}`)}
        onSelect={(period) => change({ period })}
      >
        <div className="grid grid-cols-1 gap-4">
          {isGuest ? <KeepProgress text={t('leaderboard.guest')} /> : <OwnRank period={period} />}
          {!isGuest && (
            <Switch
              label={t('leaderboard.friendsOnly')}
              isOn={isFriendsOnly}
              className="-my-2"
              onChange={(isFriendsOnly) => change({ isFriendsOnly })}
            />
          )}
          {isError && <LoadFailed text={t('leaderboard.failed')} onRetry={refetch} />}
          {!rows && !isError && <ListLoading />}
          {rows && rows.length > 0 && (
            <div>
              <Podium rows={rows} />
              <RankTable measure={t('score')} rows={rows} />
            </div>
          )}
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
    </section>
  );
}

function Ratings(): ReactNode {
  const { t } = useTranslation('personality');
  const [{ gameType }, change] = useView();
  const {
    data: rows,
    isError,
    refetch,
  } = usePolledCall(REFRESH, 'GET /users/ratings', { query: { gameType } });
  return (
    <section>
      <h2 className="text-2xl">{t('rating')}</h2>
      <p className="mt-1 mb-4 text-muted">{t('leaderboard.ratingLead')}</p>
      <Tabs
        label={t('layout:nav.games')}
        tabs={gamesOnOffer()}
        selected={gameType}
        nameOf={(each) => t(`common:gameNames.${each}`)}
        onSelect={(gameType) => change({ gameType })}
      >
        {isError && <LoadFailed text={t('leaderboard.ratingsFailed')} onRetry={refetch} />}
        {!rows && !isError && <ListLoading />}
        {rows && rows.length > 0 && (
          <RankTable
            measure={t('rating')}
            rows={rows.map((row) => ({
              ...row,
              value: String(row.rating),
              note: row.provisional ? t('common:provisional') : undefined,
            }))}
          />
        )}
        {rows?.length === 0 && (
          <p className="card p-6 text-center text-muted">{t('leaderboard.noRatings')}</p>
        )}
      </Tabs>
    </section>
  );
}

/**
 * Points and ratings stand side by side where there is room. On a phone a button switches between them,
 * because ratings would be a hundred rows down.
 */
export default function LeaderboardPage(): ReactNode {
  const { t } = useTranslation('personality');
  const [{ showsRatings }, change] = useView();
  const user = useUser();
  const toggle = (
    <button
      type="button"
      className="btn btn-small lg:hidden"
      onClick={() => change({ showsRatings: !showsRatings })}
    >
      {t(showsRatings ? 'leaderboard.toPoints' : 'leaderboard.toRatings')}
    </button>
  );
  return (
    <PageFrame
      title={t('layout:nav.leaderboard')}
      lead={user?.classId && t('leaderboard.ofClass')}
      action={toggle}
    >
      {user && !user.isGuest && !user.classId && <OwnClasses />}
      <div
        className={`grid grid-cols-1 gap-10 lg:grid-cols-2 ${showsRatings ? 'max-lg:*:first:hidden' : 'max-lg:*:last:hidden'}`}
      >
        <Points />
        <Ratings />
      </div>
    </PageFrame>
  );
}
