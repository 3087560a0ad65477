import { Pencil, UserX } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Profile } from '../../../protocol/http';
import { publicNameOf } from '../../../protocol/public-name';
import { isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { BlockedByGuest } from '../../people/Blocked';
import { KeepProgress } from '../../people/KeepProgress';
import { OpenElsewhere } from '../../people/OpenElsewhere';
import { ForwardArrow } from '../../ui/Arrows';
import { confirmAndLogOut } from '../../ui/confirm-log-out';
import { ListLoading } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { GameList } from '../../people/GameList';
import { GameRecords } from './GameRecords';
import { EarnedBadge } from '../../badges/BadgeCard';
import { AccountActions } from './AccountActions';
import { AccountDialog } from './AccountDialog';
import { Logins } from './Logins';
import { Places } from './Places';
import { Section } from '../../ui/Section';
import { Summary } from './Summary';

const LATEST_BADGES = 3;

function Details({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <button type="button" className="link" onClick={() => setEditing(true)}>
      <Pencil className="size-4" />
      {t(profile.classId ? 'chooseAvatar' : 'editProfile')}
    </button>
  );
  const { firstName, lastName, email, nickname, fullName, isGuest } = profile;
  const names =
    isGuest || !lastName
      ? { nickname: nickname ?? fullName }
      : { firstName, lastName, nickname: nickname ?? t('noNickname') };
  const details = profile.classId
    ? { firstName, ...(lastName && { lastName }) }
    : { ...names, ...(email && { email }) };
  return (
    <Section title={t('details')} action={edit}>
      <dl className="card divide-y divide-line">
        {Object.entries(details).map(([name, value]) => (
          <div key={name} className="grid grid-cols-1 gap-x-4 px-4 py-3 sm:grid-cols-[10rem_minmax(0,1fr)]">
            <dt className="text-muted max-sm:text-sm">{t(`registration:${name}`)}</dt>
            <dd className="font-bold">
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {isEditing && <AccountDialog name="EditProfile" profile={profile} onClose={() => setEditing(false)} />}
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
  const seenAs = profile ? (profile.nickname ?? publicNameOf(profile.firstName, profile.lastName)) : '';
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
            <button type="button" className="btn" onClick={() => void confirmAndLogOut(t)}>
              {t('goToLogin')}
            </button>
          </Message>
        </div>
      )}
      {profile && (
        <div className="grid grid-cols-1 gap-7">
          <Summary player={profile} heading="h2">
            {profile.isGuest ? t('common:guest.label') : <bdi className="font-sans">{profile.email}</bdi>}
            {profile.classId && t('pupilLabel')}
            {seenAs !== profile.fullName && <p>{t('seenAs', { name: isolate(seenAs) })}</p>}
          </Summary>
          <KeepProgress />
          <GameRecords player={profile} isOwn />
          <Section title={t('history.title')}>
            <GameList />
          </Section>
          <Places places={profile.tournaments} />
          <LatestBadges badges={profile.badges} />
          <Details profile={profile} />
          {profile.isGuest && <BlockedByGuest />}
          <Section title={t('logins.title')} action={<OpenElsewhere />}>
            <Logins />
          </Section>
          <Section title={t('account.title')}>
            <AccountActions profile={profile} />
          </Section>
        </div>
      )}
    </PageFrame>
  );
}
