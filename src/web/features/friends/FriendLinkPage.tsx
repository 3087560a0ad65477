import { UserPlus, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { isolate } from '../../../protocol/text';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { Form, Submit } from '../../ui/Form';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { toast } from '../../ui/toasts';

export default function FriendLinkPage(): ReactNode {
  const { t } = useTranslation('personality');
  const navigate = useNavigate();
  const me = useUser()?.id;
  const params = { code: useParams().code ?? '' };
  const { data: owner, error } = useCall('GET /friend-links/:code', { params });

  async function accept(): Promise<void> {
    try {
      await call('POST /friend-links/:code', { params });
      void navigate('/friends', { replace: true });
    } catch (failure) {
      toast(describeFailure(t, failure, t('saveFailed')).join(' '), 'bad');
    }
  }

  if (!owner && !error) return <Loading />;
  if (!owner || owner.userId === me) {
    const text = owner ? t('friends.ownLink') : describeFailure(t, error, t('friends.deadLink')).join(' ');
    return (
      <Message isPage Icon={UserX} title={t('friends.linkUnusable')} text={text}>
        <Link to="/friends" className="btn btn-primary">
          {t('layout:nav.friends')}
        </Link>
      </Message>
    );
  }
  return (
    <Message
      isPage
      Icon={UserPlus}
      title={t('friends.linkFrom', { name: isolate(owner.fullName) })}
      text={t('friends.lead')}
    >
      <Form onSubmit={accept}>
        <Submit>{t('friends.add')}</Submit>
      </Form>
    </Message>
  );
}
