import { Ban, Check, UserMinus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { Friends, Person } from '../../../protocol/http';
import { GroupList, StartGroup } from '../../groups/GroupList';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { refetchCall, usePolledCall } from '../../lib/query';
import { useIsPupil, useUser } from '../../lib/session';
import { useOrigin } from '../../lib/site';
import { useServerEvent } from '../../lib/server-events';
import { Blocked, BlockedByGuest } from '../../people/Blocked';
import { ChallengeButton } from '../../people/ChallengeButton';
import { People } from '../../people/People';
import { IconAction, useRelations } from '../../people/relations';
import { ChallengePlace } from '../../ui/ChallengePlace';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { PageFrame } from '../../ui/PageFrame';
import { ShareLink } from '../../ui/ShareLink';
import { toast } from '../../ui/toasts';
import { ForMembers } from './ForMembers';

/** The server does not push who is online, so the page polls. */
const REFRESH = 10 * SECOND;
const reread = (): void => refetchCall('GET /friends');

function OwnLink({ code, hasFriends }: { code: string; hasFriends: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const link = `${useOrigin()}/friend/${code}?lng=${useLanguage()}`;

  async function replace(): Promise<void> {
    try {
      await call('POST /friends/new-link');
      toast(t('friends.linkReplaced'));
    } catch (error) {
      toast(describeFailure(t, error, t('common:saveFailed')).join(' '), 'bad');
    }
    // The link may have been replaced even if the reply was lost.
    reread();
  }

  return (
    <section className="card grid grid-cols-1 gap-3 p-5 pb-2">
      <h2 className="text-xl">{t(hasFriends ? 'friends.linkTitle' : 'friends.emptyTitle')}</h2>
      <p className="text-muted">{t('friends.linkText')}</p>
      <ShareLink isInvite link={link} text={t('friends.shareText')} copyLabel={t('games:copyLink')} />
      {!hasFriends && <p className="text-sm text-muted">{t('friends.emptyText')}</p>}
      <button type="button" className="link -mt-2 justify-self-start text-sm" onClick={() => void replace()}>
        {t('friends.replaceLink')}
      </button>
    </section>
  );
}

function Lists({ friends, received, sent, blocked, code }: Friends): ReactNode {
  const { t } = useTranslation('personality');
  const { befriend, drop, unfriend, block } = useRelations();
  const isPupil = useIsPupil();

  const blockAction = (person: Person): ReactNode => (
    <IconAction Icon={Ban} label="block" person={person} onClick={block} />
  );

  return (
    <>
      <People
        title={t('friends.received')}
        people={received}
        actions={(person) => (
          <>
            <IconAction Icon={Check} label="accept" person={person} onClick={befriend} />
            <IconAction Icon={X} label="decline" person={person} onClick={drop} />
            {blockAction(person)}
          </>
        )}
      />
      <People
        title={t('friends.list')}
        people={friends}
        actions={(person) => (
          <>
            <ChallengeButton friend={person} />
            <IconAction Icon={UserMinus} label="remove" person={person} onClick={unfriend} />
            {blockAction(person)}
          </>
        )}
      />
      {!isPupil && <OwnLink code={code} hasFriends={friends.length > 0} />}
      <People
        title={t('friends.sent')}
        people={sent}
        actions={(person) => <IconAction Icon={X} label="withdraw" person={person} onClick={drop} />}
      />
      <Blocked people={blocked} />
    </>
  );
}

function MembersFriends(): ReactNode {
  const { t } = useTranslation('personality');
  const { data, isError, refetch } = usePolledCall(REFRESH, 'GET /friends');
  useServerEvent('friends-changed', reread);
  return (
    <PageFrame isNarrow title={t('layout:nav.friends')}>
      <div className="grid grid-cols-1 gap-7">
        <ChallengePlace />
        <GroupList />
        {isError && <LoadFailed text={t('friends.failed')} onRetry={refetch} />}
        {data ? <Lists {...data} /> : !isError && <ListLoading />}
        <StartGroup />
      </div>
    </PageFrame>
  );
}

export default function FriendsPage(): ReactNode {
  const { t } = useTranslation('personality');
  const user = useUser();
  if (!user?.isGuest) return <MembersFriends />;
  return (
    <PageFrame isNarrow title={t('layout:nav.friends')}>
      <div className="grid grid-cols-1 gap-7">
        <GroupList />
        <div className="card">
          <ForMembers
            isPage={false}
            title={t(user.pendingEmail ? 'friends.confirmTitle' : 'friends.guestTitle')}
          />
        </div>
        <BlockedByGuest />
        <StartGroup />
      </div>
    </PageFrame>
  );
}
