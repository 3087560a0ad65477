import { Pencil, UserX } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Profile } from '../../../protocol/http';
import { formatNumber } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { logOut } from '../../lib/log-out';
import { useCall } from '../../lib/query';
import { ForwardArrow } from '../../ui/Arrows';
import { Avatar } from '../../ui/Avatar';
import { ListLoading } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { GameList } from './GameList';
import { GameRecords } from './GameRecords';
import { EarnedBadge } from '../../badges/BadgeCard';
import { AccountActions } from './AccountActions';
import { EditProfile } from './dialogs';
import { Logins } from './Logins';

const LATEST_BADGES = 3;

function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section>
      <div className="mb-2 flex min-h-11 flex-wrap items-center justify-between gap-x-4">
        <h2 className="text-xl">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

function Summary({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const totals = { score: profile.score, badgeCount: profile.badges.length };
  return (
    <section className="patterned flex flex-wrap items-center gap-5 overflow-hidden rounded-3xl bg-board p-5 text-white [--fade:linear-gradient(black,black)] [--pattern:rgb(255_255_255/7%)] sm:p-7">
      <div className="flex min-w-0 grow basis-64 items-center gap-4">
        <Avatar name={profile.fullName} className="size-16 bg-yellow! text-2xl text-night!" />
        <div className="min-w-0">
          <h2 className="text-2xl">
            <bdi>{profile.fullName}</bdi>
          </h2>
          <p className="text-sm">
            <bdi className="font-sans">{profile.email}</bdi>
          </p>
        </div>
      </div>
      <dl className="grid grid-cols-2 gap-3 text-center max-sm:grow">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name} className="min-w-24 rounded-2xl bg-hole px-3 py-2.5">
            <dt className="text-sm">{t(name)}</dt>
            <dd className="font-sans text-3xl font-bold text-yellow">{formatNumber(language, total)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Details({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <button type="button" className="link" onClick={() => setEditing(true)}>
      <Pencil className="size-4" />
      {t('editProfile')}
    </button>
  );
  return (
    <Section title={t('details')} action={edit}>
      <dl className="card divide-y divide-line">
        {(['firstName', 'lastName', 'email'] as const).map((name) => (
          <div key={name} className="grid grid-cols-1 gap-x-4 px-4 py-3 sm:grid-cols-[10rem_minmax(0,1fr)]">
            <dt className="text-muted max-sm:text-sm">{t(`registration:${name}`)}</dt>
            <dd className="font-bold">
              <bdi>{profile[name]}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {isEditing && <EditProfile profile={profile} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function LatestBadges({ badges }: Pick<Profile, 'badges'>): ReactNode {
  const { t } = useTranslation('personality');
  const all = (
    <Link to="/rewards" className="link">
      {t('allBadges')}
      <ForwardArrow />
    </Link>
  );
  return (
    <Section title={t('latestBadges')} action={all}>
      {badges.length === 0 ? (
        <p className="card p-6 text-center text-muted">{t('no_badges_yet')}</p>
      ) : (
        <ul className="grid grid-cols-1 gap-3">
          {badges.slice(0, LATEST_BADGES).map((badge) => (
            <EarnedBadge key={badge.type} {...badge} />
          ))}
        </ul>
      )}
    </Section>
  );
}

export default function ProfilePage(): ReactNode {
  const { t } = useTranslation('personality');
  const { data: profile, isError, refetch } = useCall('GET /users/profile');
  return (
    <PageFrame isNarrow title={t('layout:nav.profile')}>
      {!profile && !isError && <ListLoading />}
      {!profile && isError && (
        <div className="card">
          <Message Icon={UserX} title={t('profileLoadFailed')}>
            <button type="button" className="btn btn-primary" onClick={() => void refetch()}>
              {t('common:retry')}
            </button>
            {/* The login page turns away anyone still signed in. */}
            <button type="button" className="btn" onClick={logOut}>
              {t('goToLogin')}
            </button>
          </Message>
        </div>
      )}
      {profile && (
        <div className="grid grid-cols-1 gap-7">
          <Summary profile={profile} />
          <Details profile={profile} />
          <LatestBadges badges={profile.badges} />
          <Section title={t('history.records')}>
            <GameRecords profile={profile} />
          </Section>
          <Section title={t('history.title')}>
            <GameList />
          </Section>
          <Section title={t('logins.title')}>
            <Logins />
          </Section>
          <Section title={t('account.title')}>
            <AccountActions />
          </Section>
        </div>
      )}
    </PageFrame>
  );
}
