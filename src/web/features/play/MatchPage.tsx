import { WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import { DELAYS } from '../../../protocol/constants';
import { rulesOf } from '../../boards';
import { lastGame } from '../../lib/choices';
import { MissingFile } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { matchRoutePath } from '../../lib/live';
import { matchPath } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { Link, useLocation, useParams } from '../../lib/router';
import { shownNameOf, useUser } from '../../lib/session';
import { useStore } from '../../lib/store';
import { useDelay } from '../../lib/timers';
import { readDeviceId } from '../../match/device-id';
import { offlineGame, readOfflineId } from '../../match/offline-games';
import { clearRoomKeys } from '../../match/room-keys';
import { ServerSession } from '../../match/server-session';
import { modeOf } from '../../match/session';
import type { MatchSession } from '../../match/session';
import type * as Offline from '../../offline';
import { useOfflineFiles } from '../../offline/use-offline-files';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { WithKit } from '../../table/WithKit';
import { Message } from '../../ui/Message';
import { showDialog } from '../../ui/dialogs';
import { Loading } from '../../ui/Loading';
import { toast } from '../../ui/toasts';
import { loadEndings } from './later-parts';
import { PlayScreen } from './PlayScreen';
import { UnlessPlayingOnline } from './UnlessPlayingOnline';

function Match({ createSession }: { createSession: () => MatchSession }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const [session] = useState(createSession);
  useEffect(() => session.open(), [session]);
  useEffect(() => void loadEndings(), []);
  const { match, refusal, nextId, isSeatLost } = useStore(session.view);
  const state = match?.state;
  const { gameType: expectedGame, search } = useNavigationState();
  const gameType = state?.gameType ?? expectedGame;

  const routePath = state ? `/game/${state.gameType}/${modeOf(state)}` : null;
  useEffect(() => {
    matchRoutePath.set(routePath);
    return () => matchRoutePath.set(null);
  }, [routePath]);

  // Nothing is fetched while it could delay a move in a live game.
  const isLive = state && modeOf(state) === 'online' && state.status !== 'finished';
  useOfflineFiles(isLive ? undefined : state?.gameType, state?.options);

  const [isLeaving, setLeaving] = useState(false);
  useDelay(isLeaving ? DELAYS.leave : null, () => navigate(`/games/${gameType}`, { replace: true }));
  function leaveRoom(): void {
    clearRoomKeys();
    setLeaving(true);
  }

  useEffect(() => {
    if (nextId && !isLeaving) navigate(matchPath(nextId), { replace: true, ...withState({ search }) });
  }, [nextId, isLeaving, navigate, search]);

  // A match that this tab knew of, and that the server refuses, has gone.
  const isGone =
    session.needsConnection && gameType !== undefined && refusal !== undefined && refusal !== 'unavailable';
  const onGone = useEffectEvent(() => {
    void showDialog({ tone: 'bad', title: t('onlineGame.room_inactive'), text: t(`refusals.${refusal}`) });
    leaveRoom();
  });
  useEffect(() => {
    if (isGone) queueMicrotask(onGone);
  }, [isGone]);

  useEffect(() => {
    if (!isSeatLost) return;
    clearRoomKeys();
    toast(t('table.seatLost'), 'info');
  }, [isSeatLost, t]);

  const { code } = useParams();
  if (isSeatLost) return <Navigate to={`/games/${gameType}`} replace />;
  const offlineType = readOfflineId(code!);
  if (offlineType && refusal)
    return (
      <UnlessPlayingOnline gameType={offlineType}>
        <Message isPage Icon={WifiOff} title={t('cannotStart')} text={t(`refusals.${refusal}`)}>
          <Link to={`/games/${offlineType}`} className="btn">
            {t('exit')}
          </Link>
        </Message>
      </UnlessPlayingOnline>
    );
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
    <WithKit gameType={match.state.gameType}>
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

interface BrowserMatchProps {
  gameType: GameType;
  createSession: (offline: typeof Offline) => MatchSession;
}

/** A match that this browser keeps needs its game's rules, and the code that does the server's work. */
function BrowserMatch({ gameType, createSession }: BrowserMatchProps): ReactNode {
  const [offline, setOffline] = useState<typeof Offline | null>();
  useEffect(() => {
    Promise.all([import('../../offline'), loadEndings()]).then(
      ([loaded]) => setOffline(loaded),
      () => setOffline(null),
    );
  }, []);
  if (offline === null) throw new MissingFile();
  return (
    <WithKit gameType={gameType}>
      {offline ? <Match createSession={() => createSession(offline)} /> : <Loading />}
    </WithKit>
  );
}

function OfflineMatch({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const [saved] = useState(() => offlineGame(gameType));
  const player = { name: user ? shownNameOf(user) : t('guest.label'), avatar: user?.avatar ?? null };
  if (!saved) return <Navigate to={`/games/${gameType}`} replace />;
  return (
    <BrowserMatch
      gameType={gameType}
      createSession={({ OfflineSession, engine }) =>
        new OfflineSession(rulesOf(gameType), gameType, saved, engine, player)
      }
    />
  );
}

/** The id says which back end has the match. */
export default function MatchPage(): ReactNode {
  const { code = '' } = useParams();
  const { key } = useLocation();
  const offlineType = readOfflineId(code);
  // Each new offline game has the same id, and arrives by a navigation of its own.
  if (offlineType) return <OfflineMatch key={key} gameType={offlineType} />;
  const choice = readDeviceId(code);
  if (choice)
    return (
      <BrowserMatch
        gameType={choice.gameType}
        createSession={({ DeviceSession }) => new DeviceSession(rulesOf(choice.gameType), choice)}
      />
    );
  // A pasted link may have brought punctuation with it.
  const id = findRoomCode(code);
  if (id !== code) return <Navigate to={id ? matchPath(id) : '/games'} replace />;
  return <Match createSession={() => new ServerSession(id)} />;
}
