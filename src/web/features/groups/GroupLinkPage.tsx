import { Hourglass, School, Unlink, UsersRound } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { findFriendCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import type { GroupKind } from '../../../protocol/groups';
import { isolate } from '../../../protocol/text';
import { rereadGroups } from '../../groups/reread';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { refetchCall, useCall } from '../../lib/query';
import { Link, useLocation, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { useSender } from '../../lib/use-sender';
import { Form, Submit } from '../../ui/Form';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Notice } from '../../ui/Notice';
import { PageFrame } from '../../ui/PageFrame';
import { SignInHere } from '../../ui/SignInHere';
import { Unconfirmed } from '../../ui/Unconfirmed';

/** Someone who waits to be made a teacher is led on within this time. */
const REFRESH = 10 * SECOND;

/** `hasTapped` means that the tap which made this player a guest was a tap on Join. */
function JoinForm({
  code,
  kind,
  hasTapped,
}: {
  code: string;
  kind: GroupKind;
  hasTapped: boolean;
}): ReactNode {
  const { t } = useTranslation('groups');
  const navigate = useNavigate();
  const sender = useSender();
  const [problem, setProblem] = useState('');

  async function join(): Promise<void> {
    setProblem('');
    try {
      const { id, isWaiting } = await sender.send('POST /groups/join', { body: { code } });
      rereadGroups();
      if (!isWaiting) navigate(`/groups/${id}`, { replace: true });
    } catch (error) {
      setProblem(describeFailure(t, error, t('common:saveFailed')).join(' '));
    }
    refetchCall('GET /group-links/:code');
  }
  useDelay(hasTapped ? 0 : null, () => void join());

  return (
    <Form onSubmit={join}>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Unconfirmed sender={sender} />
      <Submit>{t(kind === 'club' ? 'link.join' : 'link.ask')}</Submit>
    </Form>
  );
}

function AccountFirst(): ReactNode {
  const { t } = useTranslation('groups');
  const back = withState({ from: useLocation().pathname });
  return (
    <>
      <Link to="/login" {...back} className="btn btn-primary">
        {t('layout:login')}
      </Link>
      <Link to="/register" {...back} className="btn">
        {t('layout:pages.register.title')}
      </Link>
    </>
  );
}

export default function GroupLinkPage(): ReactNode {
  const { t } = useTranslation('groups');
  const user = useUser();
  const code = findFriendCode(useParams().code ?? '');
  const {
    data: link,
    error,
    refetch,
    dataUpdatedAt,
    errorUpdatedAt,
    isFetchedAfterMount,
  } = useCall('GET /group-links/:code', { params: { code } });
  const [hasTapped, setTapped] = useState(false);
  useDelay(link?.isWaiting ? REFRESH : null, () => void refetch(), Math.max(dataUpdatedAt, errorUpdatedAt));
  const home = (
    <Link to="/" className="btn btn-primary">
      {t('layout:nav.home')}
    </Link>
  );

  if (isApiError(error, 'GROUP_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND'))
    return (
      <Message isPage Icon={Unlink} title={t('link.deadTitle')} text={t('link.deadText')}>
        {home}
      </Message>
    );
  if (!link && error)
    return (
      <PageFrame isNarrow title={t('layout:pages.groupLink.title')}>
        <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={refetch} />
      </PageFrame>
    );
  // An earlier answer may say that the player is in a group which they have since left.
  if (!link || (link.id && !isFetchedAfterMount)) return <Loading />;
  if (link.id) return <Navigate to={`/groups/${link.id}`} replace />;
  if (link.isWaiting)
    return (
      <Message isPage Icon={Hourglass} title={t('link.waitingTitle')} text={t('link.waitingText')}>
        {home}
      </Message>
    );

  const isClub = link.kind === 'club';
  return (
    <Message
      isPage
      Icon={isClub ? UsersRound : School}
      title={isClub ? t('link.title', { name: isolate(link.name ?? '') }) : t('link.classTitle')}
      text={t(isClub ? 'link.text' : 'link.classText')}
    >
      <div className="grid w-80 max-w-[calc(100vw-2.5rem)] grid-cols-1 gap-4">
        {user?.classId ? (
          <Notice tone="info">{t('link.notForPupils')}</Notice>
        ) : user && (isClub || !user.isGuest) ? (
          <JoinForm code={code} kind={link.kind} hasTapped={hasTapped} />
        ) : isClub ? (
          <SignInHere action={t('link.join')} onGuest={() => setTapped(true)} />
        ) : (
          <AccountFirst />
        )}
      </div>
    </Message>
  );
}
