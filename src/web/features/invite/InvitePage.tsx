import { DoorClosed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { DEFAULT_GAME } from '../../../games';
import { findRoomCode } from '../../../protocol/codes';
import type { CallReply } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { GamePicture } from '../../boards/GamePicture';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { findOut } from '../../lib/find-out';
import { myRoom } from '../../lib/live';
import { withState } from '../../lib/navigation';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { useConnection, useServerEvent } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { clockText } from '../../table/match-words';
import { Form, Submit } from '../../ui/Form';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Notice } from '../../ui/Notice';
import { PageFrame } from '../../ui/PageFrame';
import { toast } from '../../ui/toasts';
import { RoomInvite } from '../../table/RoomInvite';
import { useSeating } from '../../table/seating';

type Invite = CallReply<'GET /invites/:code'>;

function DeadInvite({ invite }: { invite?: Invite }): ReactNode {
  const gameType = invite?.gameType ?? DEFAULT_GAME;
  const { t } = useTranslation('games');
  return (
    <Message isPage Icon={DoorClosed} title={t('invite.deadTitle')} text={t('invite.deadText')}>
      <Link
        to={`/games/${gameType}`}
        {...withState({ step: 'online', roomMode: 'create' })}
        className="btn btn-primary"
      >
        {t('invite.newRoom')}
      </Link>
      <Link to={`/games/${gameType}`} {...withState({ step: 'computer' })} className="btn">
        {t('invite.playComputer')}
      </Link>
      {invite?.isPlaying && (
        <Link to={`/watch/${invite.roomId}`} className="btn">
          {t('invite.watch')}
        </Link>
      )}
    </Message>
  );
}

function Accept({
  invite: { roomId, isChallenge },
  onClosed,
}: {
  invite: Invite;
  onClosed: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const seating = useSeating({ replace: true });
  const isConnected = useConnection() === 'connected';

  async function join(): Promise<void> {
    const state = await seating.take('join-room', { roomId });
    if (state) seating.open(state);
    else onClosed();
  }

  async function decline(): Promise<void> {
    const answer = await findOut('decline-challenge', { roomId });
    if (!answer.success) return toast(t(`refusals.${answer.error}`), 'bad');
    toast(t('invite.declined'), 'info');
    void navigate('/friends', { replace: true });
  }

  useServerEvent('challenge-ended', onClosed);

  return (
    <Form onSubmit={join}>
      <Submit disabled={!isConnected}>{t('invite.accept')}</Submit>
      {isChallenge && (
        <button type="button" disabled={!isConnected} className="btn" onClick={() => void decline()}>
          {t('invite.decline')}
        </button>
      )}
      {seating.problem && <Notice tone="bad">{seating.problem}</Notice>}
      <ConnectionNotice />
    </Form>
  );
}

function SignUpFirst({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  const back = withState({ from: `/join/${roomId}` });
  return (
    <>
      <Link to="/register" {...back} className="btn btn-primary">
        {t('invite.register')}
      </Link>
      <Link to="/login" {...back} className="btn">
        {t('invite.login')}
      </Link>
    </>
  );
}

function OpenInvite({
  invite,
  isYours,
  onClosed,
}: {
  invite: Invite;
  isYours: boolean;
  onClosed: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const { roomId, gameType, inviter } = invite;
  const game = t(`common:gameNames.${gameType}`);
  return (
    <div className="patterned grid min-h-[80svh] content-center px-4 py-8">
      <div className="card mx-auto grid w-full max-w-md gap-4 p-6 text-center sm:p-8">
        <GamePicture gameType={gameType} className="mx-auto w-36" />
        <h1 className="min-w-0 text-2xl sm:text-3xl">
          {isYours ? t('invite.yoursTitle') : t('invite.title', { name: isolate(inviter ?? ''), game })}
        </h1>
        <p className="text-muted">{t(isYours ? 'invite.yoursText' : `${gameType}:tagline`)}</p>
        <p className="-mt-2 text-sm font-bold">
          {t('unrated')} · {clockText(t, invite.clock)}
        </p>
        {isYours && <RoomInvite roomId={roomId} />}
        {isYours && (
          <Link to={`/game/${gameType}/online`} {...withState({ roomId })} className="btn btn-primary">
            {t('invite.openRoom')}
          </Link>
        )}
        {!isYours &&
          (user ? <Accept invite={invite} onClosed={onClosed} /> : <SignUpFirst roomId={roomId} />)}
      </div>
    </div>
  );
}

export default function InvitePage(): ReactNode {
  const { t } = useTranslation('games');
  const code = findRoomCode(useParams().code ?? '');
  const { data: invite, error, refetch } = useCall('GET /invites/:code', { params: { code } });
  const own = useStore(myRoom)?.state;
  const isOwnRoom = own?.roomId === code;

  const begun =
    isOwnRoom && own.status === 'playing' ? own : invite?.isYours && !invite.isOpen ? invite : null;
  if (begun)
    return <Navigate to={`/game/${begun.gameType}/online`} replace {...withState({ roomId: code })} />;
  if (isApiError(error, 'ROOM_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND')) return <DeadInvite />;
  if (!invite && error) {
    return (
      <PageFrame isNarrow title={t('layout:pages.invite.title')}>
        <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={refetch} />
      </PageFrame>
    );
  }
  if (!invite) return <Loading />;
  if (!invite.isOpen) return <DeadInvite invite={invite} />;
  return <OpenInvite invite={invite} isYours={invite.isYours || isOwnRoom} onClosed={() => void refetch()} />;
}
