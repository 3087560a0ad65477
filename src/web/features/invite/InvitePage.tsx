import { DoorClosed } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import { nameContextOf } from '../../../games/options';
import { findRoomCode } from '../../../protocol/codes';
import type { CallReply } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { loadKit } from '../../boards';
import { GamePicture } from '../../boards/GamePicture';
import { isApiError } from '../../lib/api';
import { useEntry } from '../../lib/entry';
import { describeFailure } from '../../lib/failure';
import { loadStrings, useLanguage, useTranslation } from '../../lib/i18n';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { prefetchCall, useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { dialAhead, requestUntilAnswered, useConnection, useServerEvent } from '../../lib/socket';
import { useDelay } from '../../lib/timers';
import { challengeTerms } from '../../table/challenge-terms';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { optionTexts, paceText } from '../../table/match-text';
import { Avatar } from '../../ui/Avatar';
import { Form, Submit } from '../../ui/Form';
import { GuestForm } from '../../ui/GuestForm';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { Notice } from '../../ui/Notice';
import { PageFrame } from '../../ui/PageFrame';
import { TermsNote } from '../../ui/TermsNote';
import { toast } from '../../ui/toasts';
import { RoomInvite } from '../../table/RoomInvite';
import { useSeatRequest } from '../../table/use-seat-request';
import { NoFreeSeat } from './NoFreeSeat';

type Invite = CallReply<'GET /invites/:code'>;

function DeadInvite({ invite }: { invite?: Invite }): ReactNode {
  const gameType = invite?.gameType ?? DEFAULT_GAME;
  const { t } = useTranslation('games');
  return (
    <Message isPage Icon={DoorClosed} title={t('invite.deadTitle')} text={t('invite.deadText')}>
      <Link to={`/games/${gameType}`} {...withState({ step: 'create' })} className="btn btn-primary">
        {t('invite.newRoom')}
      </Link>
      <Link to={`/games/${gameType}`} {...withState({ step: 'computer' })} className="btn">
        {t('invite.playComputer')}
      </Link>
    </Message>
  );
}

function Accept({
  invite: { roomId, isChallenge, daysPerMove },
  hasTapped,
  onClosed,
}: {
  invite: Invite;
  /** The tap that made this player a guest was a tap on Play. */
  hasTapped: boolean;
  onClosed: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const seatRequest = useSeatRequest({ replace: true });
  const isConnected = useConnection() === 'connected';

  async function join(): Promise<void> {
    const state = await seatRequest.take('join-room', { roomId, daysPerMove });
    if (state) seatRequest.open(state);
    else onClosed();
  }

  async function decline(): Promise<void> {
    const answer = await requestUntilAnswered('decline-challenge', { roomId });
    if (!answer.success) return toast(t(`refusals.${answer.error}`), 'bad');
    toast(t('invite.declined'), 'info');
    navigate('/friends', { replace: true });
  }

  useServerEvent('challenge-ended', onClosed);
  useDelay(hasTapped ? 0 : null, () => void join());

  return (
    <Form onSubmit={join}>
      <Submit disabled={seatRequest.isPending}>
        {t(seatRequest.isPending ? 'invite.joining' : 'invite.accept')}
      </Submit>
      {isChallenge && (
        <button type="button" disabled={!isConnected} className="btn" onClick={() => void decline()}>
          {t('invite.decline')}
        </button>
      )}
      {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
      <ConnectionNotice />
    </Form>
  );
}

function SignInFirst({
  roomId,
  action,
  onGuest,
}: {
  roomId: string;
  action: string;
  onGuest?: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const back = withState({ from: `/join/${roomId}` });
  const { mayJoin, mayBeGuest } = useEntry();
  if (mayBeGuest)
    return (
      <>
        <GuestForm action={action} onSend={dialAhead} onBegin={onGuest} />
        <Link to="/login" {...back} className="link -my-2 justify-center">
          {t('invite.login')}
        </Link>
        <TermsNote lead={t('common:guest.agreement')} />
      </>
    );
  return (
    <>
      {mayJoin ? (
        <Link to="/register" {...back} className="btn btn-primary">
          {t('invite.register')}
        </Link>
      ) : (
        <p>{t('common:errors.INVITATION_NEEDED')}</p>
      )}
      <Link to="/login" {...back} className={mayJoin ? 'btn' : 'btn btn-primary'}>
        {t('invite.login')}
      </Link>
    </>
  );
}

/** Every seat is taken, so the link leads to watching. A visitor needs a name for that, as for playing. */
function GameInProgress({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  if (useUser()) return <Navigate to={`/watch/${roomId}`} replace />;
  return (
    <PageFrame isNarrow title={t('invite.playingTitle')}>
      <div className="card grid grid-cols-1 gap-4 p-5 text-center">
        <p className="text-muted">{t('invite.playingText')}</p>
        <SignInFirst roomId={roomId} action={t('invite.watch')} />
      </div>
    </PageFrame>
  );
}

/** Only the challenged player's own list says who starts. */
function ChallengeTerms({ invite }: { invite: Invite }): ReactNode {
  const { t } = useTranslation('games');
  const challenge = useCall('GET /challenges').data?.find((each) => each.roomId === invite.roomId);
  return challenge ? challengeTerms(t, challenge) : paceText(t, invite);
}

function OpenInvite({
  invite,
  isYours,
  children,
}: {
  invite: Invite;
  isYours: boolean;
  children: ReactNode;
}): ReactNode {
  const { t, i18n } = useTranslation('games');
  const language = useLanguage();
  const { roomId, gameType, inviter } = invite;
  const game = t(`common:gameNames.${gameType}`, nameContextOf(invite.options));
  // The board is fetched while the invite is being read, so that it is there right after the tap.
  useEffect(() => {
    const strings = loadStrings(i18n, language, ['personality', `${gameType}Board`]);
    Promise.all([strings, loadKit(gameType)]).catch(() => undefined);
  }, [i18n, language, gameType]);
  return (
    <div className="patterned grid min-h-[80svh] grid-cols-1 content-center px-3 py-4 roomy:py-8 low:py-2">
      <div className="card mx-auto grid w-full max-w-md grid-cols-1 gap-4 p-5 text-center roomy:p-8 low:max-w-xl low:py-3">
        <div className="relative mx-auto low:hidden">
          <GamePicture
            gameType={gameType}
            position={invite.position}
            className="aspect-square w-28 sm:w-36"
          />
          <Avatar
            avatar={invite.inviterAvatar}
            className="absolute -start-7 -bottom-1 size-14 ring-4 ring-surface"
          />
        </div>
        <h1 className="min-w-0 text-2xl roomy:text-3xl">
          {isYours ? t('invite.yoursTitle') : t('invite.title', { name: isolate(inviter ?? ''), game })}
        </h1>
        {isYours && <p className="text-muted">{t('invite.yoursText')}</p>}
        <p className="-mt-2 text-sm text-muted">
          {[...optionTexts(t, invite.options), t('unrated')].join(' · ')} ·{' '}
          {invite.isChallenge ? <ChallengeTerms invite={invite} /> : paceText(t, invite)}
        </p>
        {isYours && <RoomInvite roomId={roomId} isOverDays={invite.daysPerMove !== undefined} />}
        {isYours && (
          <Link to={matchPath(roomId)} className="btn">
            {t('invite.openRoom')}
          </Link>
        )}
        {!isYours && children}
      </div>
    </div>
  );
}

export const prefetch = (): void =>
  prefetchCall('GET /invites/:code', { params: { code: findRoomCode(location.pathname) } });

export default function InvitePage(): ReactNode {
  const { t } = useTranslation('games');
  const code = findRoomCode(useParams().code ?? '');
  const user = useUser();
  const { data, error, refetch } = useCall('GET /invites/:code', { params: { code } });
  // What a visitor saw when they tapped, which stands while it is read again in their new name.
  const [tapped, setTapped] = useState<Invite>();
  const invite = data ?? tapped;
  const live = useLiveMatch();
  const own = live?.roomId === code ? live : undefined;
  const isOwnRoom = own !== undefined;
  const { from } = useNavigationState();

  const hasBegun = own?.status === 'playing' || (invite?.isYours && !invite.isOpen);
  if (hasBegun) return <Navigate to={matchPath(code)} replace />;
  if (from && !tapped && (invite ? !invite.isOpen : error)) return <NoFreeSeat code={code} from={from} />;
  if (isApiError(error, 'ROOM_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND')) return <DeadInvite />;
  if (!invite && error) {
    return (
      <PageFrame isNarrow title={t('layout:pages.invite.title')}>
        <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={refetch} />
      </PageFrame>
    );
  }
  if (!invite) return <Loading />;
  if (invite.isPlaying) return <GameInProgress roomId={invite.roomId} />;
  if (!invite.isOpen) return <DeadInvite invite={invite} />;
  return (
    <OpenInvite invite={invite} isYours={!tapped && (invite.isYours || isOwnRoom)}>
      {user ? (
        <Accept invite={invite} hasTapped={tapped !== undefined} onClosed={() => void refetch()} />
      ) : (
        <SignInFirst roomId={invite.roomId} action={t('invite.play')} onGuest={() => setTapped(invite)} />
      )}
    </OpenInvite>
  );
}
