import { Ban, UserCheck, UserPlus, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Person } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { call, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { refetchCall, useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { Form, Submit } from '../../ui/Form';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { toast } from '../../ui/toasts';
import { useRelationWith, useRelations } from '../../people/relations';
import { ForMembers } from './ForMembers';

function MembersLink({ owner, params }: { owner: Person; params: { code: string } }): ReactNode {
  const { t } = useTranslation('personality');
  const navigate = useNavigate();
  const relation = useRelationWith(owner.userId);
  const { unblock } = useRelations();

  async function accept(): Promise<void> {
    try {
      await call('POST /friend-links/:code', { params });
      navigate('/friends', { replace: true });
    } catch (failure) {
      refetchCall('GET /friends');
      if (!isApiError(failure, 'PLAYER_BLOCKED'))
        toast(describeFailure(t, failure, t('common:saveFailed')).join(' '), 'bad');
    }
  }

  const name = isolate(owner.fullName);
  if (relation === 'friend' || relation === 'blocked') {
    const isBlocked = relation === 'blocked';
    return (
      <Message
        isPage
        Icon={isBlocked ? Ban : UserCheck}
        title={t(`friends.linkOf.${relation}`, { name })}
        text={isBlocked && t('friends.unblockFirst')}
      >
        <Link to="/friends" className="btn btn-primary">
          {t('layout:nav.friends')}
        </Link>
        {isBlocked && (
          <button type="button" className="btn" onClick={() => void unblock(owner)}>
            {t('friends.unblock')}
          </button>
        )}
      </Message>
    );
  }
  return (
    <Message isPage Icon={UserPlus} title={t('friends.linkFrom', { name })} text={t('friends.lead')}>
      <Form onSubmit={accept}>
        <Submit>{t('friends.add')}</Submit>
      </Form>
    </Message>
  );
}

export default function FriendLinkPage(): ReactNode {
  const { t } = useTranslation('personality');
  const user = useUser();
  const isMember = user !== null && !user.isGuest;
  const params = { code: useParams().code ?? '' };
  const { data: owner, error } = useCall('GET /friend-links/:code', { params });

  if (!owner && !error) return <Loading />;
  if (!owner || owner.userId === user?.id) {
    const isDead = isApiError(error, 'PLAYER_NOT_FOUND', 'VALIDATION_FAILED');
    const text =
      owner || isDead
        ? t(owner ? 'friends.ownLink' : 'friends.deadLink')
        : describeFailure(t, error, t('friends.failed')).join(' ');
    return (
      <Message isPage Icon={UserX} title={t('friends.linkUnusable')} text={text}>
        <Link to={isMember ? '/friends' : '/'} className="btn btn-primary">
          {t(isMember ? 'layout:nav.friends' : 'layout:nav.home')}
        </Link>
      </Message>
    );
  }
  if (isMember) return <MembersLink owner={owner} params={params} />;
  return <ForMembers title={t('friends.linkFrom', { name: isolate(owner.fullName) })} />;
}
