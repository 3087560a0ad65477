import { Ban, Check, Undo2, UserMinus, Users, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '../../../protocol/constants';
import type { Friends, Person } from '../../../protocol/http';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useLanguage } from '../../lib/i18n';
import { refetchCall, usePolledCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { useOrigin } from '../../lib/site';
import { useServerEvent } from '../../lib/socket';
import { ForMembers } from './ForMembers';
import { Avatar } from '../../ui/Avatar';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { PlayerLink } from '../../ui/PlayerLink';
import { ShareLink } from '../../ui/ShareLink';
import { toast } from '../../ui/toasts';
import { ChallengeButton } from '../../people/ChallengeButton';
import { IconAction, useRelations } from '../../people/relations';

/** Who is online is not pushed, so it is asked for. */
const REFRESH = 10 * SECOND;
const reread = (): void => refetchCall('GET /friends');

interface ListProps<P> {
  title: string;
  people: P[];
  actions: (person: P) => ReactNode;
}

function People<P extends Person & { isOnline?: boolean }>({
  title,
  people,
  actions,
}: ListProps<P>): ReactNode {
  const { t } = useTranslation('personality');
  if (people.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">{title}</h2>
      <ul className="card divide-y divide-line">
        {people.map((person) => (
          <li key={person.userId} className="flex flex-wrap items-center justify-end gap-1 p-3">
            <div className="flex min-w-0 grow basis-40 items-center gap-1">
              <Avatar avatar={person.avatar} className="me-2 size-10" />
              <p className="min-w-0 grow">
                <span className="flex font-bold">
                  <PlayerLink userId={person.userId} name={person.fullName} />
                </span>
                {person.isOnline !== undefined && (
                  <span className={`block text-sm ${person.isOnline ? 'font-bold text-good' : 'text-muted'}`}>
                    {t(person.isOnline ? 'friends.online' : 'friends.offline')}
                  </span>
                )}
              </p>
            </div>
            <div className="flex flex-wrap justify-end gap-1">{actions(person)}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function OwnLink({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('personality');
  const link = `${useOrigin()}/friend/${code}?lng=${useLanguage()}`;
  const replace = (): void =>
    void call('POST /friends/new-link').then(
      () => (reread(), toast(t('friends.linkReplaced'))),
      (error: unknown) => (
        reread(),
        toast(describeFailure(t, error, t('common:saveFailed')).join(' '), 'bad')
      ),
    );
  return (
    <section className="card grid grid-cols-1 gap-3 p-5 pb-2">
      <h2 className="text-xl">{t('friends.linkTitle')}</h2>
      <p className="text-muted">{t('friends.linkText')}</p>
      <ShareLink link={link} text={t('friends.shareText')} copyLabel={t('games:copyLink')} />
      <button type="button" className="link -mt-2 justify-self-start text-sm" onClick={replace}>
        {t('friends.replaceLink')}
      </button>
    </section>
  );
}

function Lists({ friends, received, sent, blocked, code }: Friends): ReactNode {
  const { t } = useTranslation('personality');
  const { befriend, drop, unfriend, block, unblock } = useRelations();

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
      {friends.length === 0 && (
        <div className="card">
          <Message Icon={Users} title={t('friends.emptyTitle')} text={t('friends.emptyText')} />
        </div>
      )}
      <OwnLink code={code} />
      <People
        title={t('friends.sent')}
        people={sent}
        actions={(person) => <IconAction Icon={X} label="withdraw" person={person} onClick={drop} />}
      />
      <People
        title={t('friends.blocked')}
        people={blocked}
        actions={(person) => <IconAction Icon={Undo2} label="unblock" person={person} onClick={unblock} />}
      />
    </>
  );
}

function MembersFriends(): ReactNode {
  const { t } = useTranslation('personality');
  const { data, isError, refetch } = usePolledCall(REFRESH, 'GET /friends');
  useServerEvent('friends-changed', reread);
  return (
    <PageFrame isNarrow title={t('layout:nav.friends')} lead={t('friends.lead')}>
      <div className="grid grid-cols-1 gap-7">
        {isError && <LoadFailed text={t('friends.failed')} onRetry={refetch} />}
        {data ? <Lists {...data} /> : !isError && <ListLoading />}
      </div>
    </PageFrame>
  );
}

export default function FriendsPage(): ReactNode {
  return useUser()?.isGuest ? <ForMembers /> : <MembersFriends />;
}
