import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games/catalog';
import { DELAYS, SECOND } from '../../../protocol/constants';
import type { RoomState } from '../../../protocol/room';
import { apiUrl, call } from '../../lib/api';
import { searchOf } from '../../lib/choices';
import { myRoom, newer, received } from '../../lib/live';
import type { Received } from '../../lib/live';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useIsStillHere, useNavigate } from '../../lib/page-visit';
import { currentUser } from '../../lib/session';
import { isCutOff, request, useServerEvent, useWhenConnected } from '../../lib/socket';
import { saved } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { isOpponentHidden } from '../../table/match-text';
import { showDialog } from '../../ui/dialogs';
import { toast } from '../../ui/toasts';
import { clearRoomKeys, storeRoomKeys, storedRoomId } from './room-keys';
import { useSeatRequest } from '../../table/use-seat-request';
import { ServerMatch } from './ServerMatch';
import { useRematch } from './use-rematch';
import type { Offer } from './use-rematch';

/** Only prompts the server to look again: a reload hides the page too, so this never resigns. */
function useLeaveBeacon(roomId: string): void {
  useEffect(() => {
    const send = (): void => {
      const leave = { event: 'player-left', userId: currentUser.get()?.id, roomId, permanent: false };
      navigator.sendBeacon(
        apiUrl('/connect4-leave'),
        JSON.stringify({ ...leave, accessToken: saved.get('accessToken') }),
      );
    };
    window.addEventListener('pagehide', send);
    return () => window.removeEventListener('pagehide', send);
  }, [roomId]);
}

function Room({ gameType, roomId }: { gameType: GameType; roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const seatRequest = useSeatRequest({ replace: true });
  const [room, setRoom] = useState<Received | null>(() =>
    myRoom.get()?.state.roomId === roomId ? myRoom.get() : null,
  );
  const [refusal, setRefusal] = useState<string | null>(null);
  const [offer, setOffer] = useState<Offer>();
  const [isLeaving, setLeaving] = useState(false);
  // A tap that was meant for the warm-up's board must not become a move on this one.
  const { fromWarmUp } = useNavigationState();
  const [isSettling, setSettling] = useState(fromWarmUp === true && room !== null);
  useDelay(isSettling ? SECOND : null, () => setSettling(false));
  useEffect(() => void (isSettling && toast(t('lobby.found'), 'info')), [isSettling, t]);

  function accept(state: RoomState): void {
    setRoom((known) => newer(known, received(state)));
    storeRoomKeys(state);
  }

  function leave(): void {
    clearRoomKeys();
    setLeaving(true);
  }

  async function readRoom(): Promise<void> {
    setRefusal(null);
    const askedAt = performance.now();
    const answer = await request('get-room-state', { roomId });
    if (answer.state) setOffer({ by: answer.state.rematchOfferedBy, at: askedAt });
    // A rematch that began while the connection was down.
    if (answer.state?.rematchId && room && !room.state.rematchId)
      return seatRequest.open({ gameType, roomId: answer.state.rematchId });
    if (answer.state) return accept(answer.state);
    if (answer.success || isCutOff(answer) || !isStillHere()) return;
    if (answer.error === 'unavailable') return setRefusal(answer.error);
    void showDialog({
      tone: 'bad',
      title: t('onlineGame.room_inactive'),
      text: t(`refusals.${answer.error}`),
    });
    leave();
  }

  useWhenConnected(readRoom);
  useDelay(refusal ? SECOND : null, () => void readRoom());
  useDelay(isLeaving ? DELAYS.leave : null, () => void navigate(`/games/${gameType}`, { replace: true }));
  useLeaveBeacon(roomId);
  const rematch = useRematch(roomId, room?.state, offer, () => void readRoom());
  useServerEvent('game-state', (state) => {
    if (state.myColor === null) return;
    if (state.roomId === roomId) accept(state);
    // A player has one seat, so this is a rematch, a move to an opponent's room, or another tab's next game.
    else if (state.status !== 'finished' && !isLeaving) seatRequest.open(state);
  });

  if (!room)
    return (
      <AwaitingBoard
        gameType={gameType}
        text={t('onlineGame.checking_room')}
        problem={refusal && t(`refusals.${refusal}`)}
      />
    );
  if (room.state.gameType !== gameType)
    return <Navigate to={`/game/${room.state.gameType}/online`} replace {...withState({ roomId })} />;
  const { kind, clock, invitee = '' } = room.state;
  const friendId = isOpponentHidden(room.state) ? '' : invitee;
  const event = kind === 'random' ? 'join-random' : friendId ? 'challenge' : 'create-room';
  return (
    <div data-shows-room={room.state.status === 'finished' ? undefined : ''} inert={isSettling}>
      <ServerMatch
        room={room}
        again={{
          isBusy: seatRequest.isPending,
          problem: seatRequest.problem,
          onClick: () => void seatRequest.enter(event, { ...searchOf(room.state), clock, friendId }),
        }}
        rematch={rematch}
        onExit={leave}
        onOutOfStep={() => void readRoom()}
      />
    </div>
  );
}

/** A game that ended with its player away, and that they have not yet heard about. */
async function missedRoomId(gameType: GameType): Promise<string | undefined> {
  const news = await call('GET /notifications').catch(() => []);
  return news.find(
    ({ type, isRead, params }) => type === 'endedWhileAway' && !isRead && params.gameType === gameType,
  )?.params.roomId;
}

/** Opened with no room, as in a second tab. It finds the user's own, and never queues them unasked. */
function FindRoom({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  useWhenConnected(async () => {
    const answer = await request('check-room-status', { roomId: null });
    if (isCutOff(answer)) return;
    const roomId = (answer.success && answer.roomId) || storedRoomId() || (await missedRoomId(gameType));
    if (roomId) void navigate('.', { replace: true, ...withState({ roomId }) });
    else void navigate(`/games/${gameType}`, { replace: true });
  });
  return <AwaitingBoard gameType={gameType} text={t('onlineGame.checking_room')} />;
}

export default function OnlinePage({ gameType }: { gameType: GameType }): ReactNode {
  const { roomId } = useNavigationState();
  return roomId ? (
    <Room key={roomId} gameType={gameType} roomId={roomId} />
  ) : (
    <FindRoom gameType={gameType} />
  );
}
