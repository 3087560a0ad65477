import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { DEFAULT_GAME } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import { DELAYS } from '../../../protocol/constants';
import { rulesOf } from '../../boards';
import { lastGame } from '../../lib/choices';
import { MissingFile } from '../../lib/failure';
import { matchRoutePath } from '../../lib/live';
import { matchPath } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { useStore } from '../../lib/store';
import { useDelay } from '../../lib/timers';
import { readDeviceId } from '../../match/device-id';
import { DeviceSession } from '../../match/device-session';
import { clearRoomKeys } from '../../match/room-keys';
import { ServerSession } from '../../match/server-session';
import { modeOf } from '../../match/session';
import type { MatchSession } from '../../match/session';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { WithKit } from '../../table/WithKit';
import { showDialog } from '../../ui/dialogs';
import { Loading } from '../../ui/Loading';
import { PlayScreen } from './PlayScreen';
import { UnlessPlayingOnline } from './UnlessPlayingOnline';

const stringsOf = (gameType: GameType): string[] => [gameType, `${gameType}Board`];

function Match({ createSession }: { createSession: () => MatchSession }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const [session] = useState(createSession);
  useEffect(() => session.open(), [session]);
  const { match, refusal, nextId } = useStore(session.view);
  const state = match?.state;
  const { gameType: expectedGame, search } = useNavigationState();
  const gameType = state?.gameType ?? expectedGame;

  const routePath = state ? `/game/${state.gameType}/${modeOf(state)}` : null;
  useEffect(() => {
    matchRoutePath.set(routePath);
    return () => matchRoutePath.set(null);
  }, [routePath]);

  const [isLeaving, setLeaving] = useState(false);
  useDelay(isLeaving ? DELAYS.leave : null, () => void navigate(`/games/${gameType}`, { replace: true }));
  function leaveRoom(): void {
    clearRoomKeys();
    setLeaving(true);
  }

  useEffect(() => {
    if (nextId && !isLeaving) void navigate(matchPath(nextId), { replace: true, ...withState({ search }) });
  }, [nextId, isLeaving, navigate, search]);

  // A match that this tab knew of, and that the server refuses, has gone.
  const isGone = gameType !== undefined && refusal !== undefined && refusal !== 'unavailable';
  const onGone = useEffectEvent(() => {
    void showDialog({ tone: 'bad', title: t('onlineGame.room_inactive'), text: t(`refusals.${refusal}`) });
    leaveRoom();
  });
  useEffect(() => {
    if (isGone) queueMicrotask(onGone);
  }, [isGone]);

  const { code } = useParams();
  if (refusal === 'missing_file') throw new MissingFile();
  // Anyone else's match may still have a seat for this user, which the invite's page finds out.
  if (!isGone && (refusal === 'room_not_found' || refusal === 'invalid_payload'))
    return <Navigate to={`/join/${code}`} replace {...withState({ from: matchPath(code!) })} />;
  if (!match && !session.needsConnection) return <Loading />;
  if (!match)
    return (
      <AwaitingBoard
        gameType={gameType ?? lastGame() ?? DEFAULT_GAME}
        text={t('onlineGame.checking_room')}
        problem={refusal && !isGone ? t(`refusals.${refusal}`) : null}
      />
    );

  const screen = (
    <WithKit gameType={match.state.gameType} namespaces={stringsOf(match.state.gameType)}>
      <PlayScreen session={session} match={match} onLeaveRoom={leaveRoom} />
    </WithKit>
  );
  if (!match.state.level) return screen;
  return (
    <UnlessPlayingOnline gameType={match.state.gameType} isOver={match.state.status === 'finished'}>
      {screen}
    </UnlessPlayingOnline>
  );
}

/** The id says which back end has the match. */
export default function MatchPage(): ReactNode {
  const { code = '' } = useParams();
  const choice = readDeviceId(code);
  if (choice)
    return (
      <WithKit gameType={choice.gameType} namespaces={stringsOf(choice.gameType)}>
        <Match createSession={() => new DeviceSession(rulesOf(choice.gameType), choice)} />
      </WithKit>
    );
  // A pasted link may have brought punctuation with it.
  const id = findRoomCode(code);
  if (id !== code) return <Navigate to={id ? matchPath(id) : '/games'} replace />;
  return <Match createSession={() => new ServerSession(id)} />;
}
