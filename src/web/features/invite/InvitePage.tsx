import { DoorClosed } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import type { Invite } from '../../../protocol/site';
import { isolate } from '../../../protocol/text';
import { KitPicture } from '../../boards/KitArt';
import { isApiError } from '../../lib/api';
import { useEntry } from '../../lib/entry';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { later } from '../../lib/later';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { describeGame, paceText } from '../../table/match-text';
import { readPageData } from '../../lib/site';
import { WithKit } from '../../table/WithKit';
import { Avatar } from '../../ui/Avatar';
import { GuestForm } from '../../ui/GuestForm';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { TermsNote } from '../../ui/TermsNote';
import { useInvite } from './use-invite';

// A visitor needs none of these to read the invite and tap, so the socket's and the query cache's code come after.
const Accept = later(async () => (await import('./Accept')).Accept);
const ChallengeTerms = later(async () => (await import('./ChallengeTerms')).ChallengeTerms);
const NoFreeSeat = later(async () => (await import('./NoFreeSeat')).NoFreeSeat);
const RoomInvite = later(async () => (await import('../../table/RoomInvite')).RoomInvite);

function dialAhead(): void {
  import('../../lib/socket').then(
    (socket) => socket.dialAhead(),
    () => undefined,
  );
}

/** A replay is shared under its room's code, so a late link must not lead on to the room of the next game. */
function DeadInvite({ invite }: { invite?: Invite }): ReactNode {
  const gameType = invite?.gameType ?? DEFAULT_GAME;
  const { t } = useTranslation('games');
  const context = invite?.isOver ? 'over' : undefined;
  return (
    <Message
      isPage
      Icon={DoorClosed}
      title={t('invite.deadTitle', { context })}
      text={t('invite.deadText', { context })}
    >
      {invite?.isOver && (
        <Link to={`/replay/${invite.roomId}`} className="btn btn-primary">
          {t('invite.replay')}
        </Link>
      )}
      <Link
        to={`/games/${gameType}`}
        {...withState({ step: 'create' })}
        className={context ? 'btn' : 'btn btn-primary'}
      >
        {t('invite.newRoom')}
      </Link>
      <Link to={`/games/${gameType}`} {...withState({ step: 'computer' })} className="btn">
        {t('invite.playComputer')}
      </Link>
    </Message>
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

function OpenInvite({
  invite,
  isYours,
  children,
}: {
  invite: Invite;
  isYours: boolean;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('games');
  const { roomId, gameType, inviter } = invite;
  const { game, choices } = describeGame(t, gameType, invite.options);
  // This is fetched while the invite is being read, so that it is there right after the tap.
  useEffect(() => {
    void Accept.load();
  }, []);
  return (
    <div
      data-visitors-only
      className="patterned grid min-h-[80svh] grid-cols-1 content-center px-3 py-4 roomy:py-8 low:py-2"
    >
      <div className="card mx-auto grid w-full max-w-md grid-cols-1 gap-4 p-5 text-center roomy:p-8 low:max-w-xl low:py-3">
        <div className="relative mx-auto low:hidden">
          <KitPicture gameType={gameType} position={invite.position} className="aspect-square w-28 sm:w-36" />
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
          {[...choices, t('unrated')].join(' · ')} ·{' '}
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

export const prefetch = (): void => {
  if (readPageData().invite) dialAhead();
};

export default function InvitePage(): ReactNode {
  const { t } = useTranslation('games');
  const code = findRoomCode(useParams().code ?? '');
  const user = useUser();
  const { invite: read, error, reread } = useInvite(code);
  // What a visitor saw when they tapped, which stands while it is read again in their new name.
  const [tapped, setTapped] = useState<Invite>();
  const invite = read ?? tapped;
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
        <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={reread} />
      </PageFrame>
    );
  }
  if (!invite) return <Loading />;
  if (invite.isPlaying) return <GameInProgress roomId={invite.roomId} />;
  if (!invite.isOpen) return <DeadInvite invite={invite} />;
  return (
    <WithKit gameType={invite.gameType}>
      <OpenInvite invite={invite} isYours={!tapped && (invite.isYours || isOwnRoom)}>
        {user ? (
          <Accept invite={invite} hasTapped={tapped !== undefined} onClosed={reread} />
        ) : (
          <SignInFirst roomId={invite.roomId} action={t('invite.play')} onGuest={() => setTapped(invite)} />
        )}
      </OpenInvite>
    </WithKit>
  );
}
