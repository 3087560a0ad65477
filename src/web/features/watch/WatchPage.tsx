import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import type { WatchedState } from '../../../protocol/room';
import { isolate } from '../../../protocol/text';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { matchPath } from '../../lib/my-matches';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { isCutOff, request } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { useWhenConnected } from '../../lib/socket';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { useConnectionWarning } from '../../table/ConnectionNotice';
import { describeEnding } from '../../table/ending-text';
import { playerName } from '../../table/match-text';
import { BoardLayout } from '../../table/BoardLayout';
import { Places } from '../../table/Places';
import { chanceText, colorOnShow } from '../../table/on-show';
import { colorsIn, playedOf } from '../../table/played';
import { ReplayLink } from '../../table/ReplayLink';
import { SeatCard } from '../../table/SeatCard';
import { TurnPanel } from '../../table/TurnPanel';
import { WithKit } from '../../table/WithKit';
import { NoSuchGame } from '../../table/NoSuchGame';
import { PlayNext } from './PlayNext';

function Watched({ state, at }: { state: WatchedState; at: number }): ReactNode {
  const { t } = useTranslation('games');
  const connectionWarning = useConnectionWarning();
  const { gameType, roomId, status } = state;
  const currentTurn = colorOnShow(state);
  const colors = colorsIn(state);
  const nameOf = (color: string): string => isolate(playerName(t, state, color));
  function turnText(): string {
    if (status === 'waiting') return t(colors.length > 2 ? 'table.waiting' : 'onlineGame.waiting');
    return currentTurn === 'chance'
      ? chanceText(t, gameType)
      : t('watch.turn', { name: nameOf(currentTurn) });
  }
  const played = playedOf(state);
  const ending = status === 'finished' ? describeEnding(t, state, played.position) : null;

  const result = ending && `${ending.title} ${ending.text}`;
  useEffect(() => {
    if (result) announce(result);
  }, [result]);

  return (
    <BoardLayout
      isForShow
      hasMainAction={ending !== null || state.kind === 'private'}
      gameType={gameType}
      title={t('layout:nav.watch')}
      played={played}
      nameOf={(seat) => nameOf(colors[seat]!)}
      isBySeat
      players={colors.map((color) => (
        <SeatCard
          state={state}
          at={at}
          color={color}
          isToMove={status === 'playing' && currentTurn === color}
        />
      ))}
    >
      <TurnPanel
        gameType={gameType}
        {...(ending ?? connectionWarning ?? { title: turnText(), text: t('watch.watching') })}
        isUrgent={!ending && connectionWarning !== null}
        played={played}
        extra={
          <>
            <PlayNext state={state} />
            {ending && <Places match={state} nameWith={nameOf} />}
          </>
        }
        terms={t(state.rated ? 'rated' : 'unrated')}
      >
        {ending && (
          <ReplayLink
            gameType={gameType}
            roomId={roomId}
            className={`btn btn-small ${state.nextUp ? '' : 'btn-primary'}`}
          />
        )}
        {state.rematchId && (
          <Link to={`/watch/${state.rematchId}`} className="btn btn-small">
            {t('watch.rematch')}
          </Link>
        )}
        <Link to="/watch" className="btn btn-small">
          {t('watch.all')}
        </Link>
      </TurnPanel>
    </BoardLayout>
  );
}

function Room({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const me = useUser()?.id ?? '';
  const [room, setRoom] = useState<{ state: WatchedState; at: number }>();
  const [refusal, setRefusal] = useState<string>();

  function accept(state: WatchedState): void {
    // Someone in the queue is asked first whether the next game has a seat for them.
    if (state.rematchId && room && !room.state.rematchId && !state.nextUp?.includes(me)) {
      navigate(`/watch/${state.rematchId}`, { replace: true });
      return;
    }
    const at = performance.now();
    setRoom((known) => (known && known.state.version > state.version ? known : { state, at }));
  }

  useWhenConnected(async () => {
    const answer = await request('watch-room', { roomId });
    if (answer.success) accept(answer.state);
    else if (!isCutOff(answer)) setRefusal(answer.error);
  });
  useServerEvent('game-state', (state) => {
    if (state.myColor === null && state.roomId === roomId) accept(state);
  });
  useEffect(() => {
    return () => {
      void request('unwatch-room', {});
    };
  }, []);

  if (!room)
    return refusal ? (
      <NoSuchGame text={t(`refusals.${refusal}`)} />
    ) : (
      <AwaitingBoard gameType={DEFAULT_GAME} text={t('onlineGame.loading_board')} />
    );
  const { players, gameType, standIns } = room.state;
  return Object.keys(players).some((color) => players[color] === me && standIns?.[color] !== 'left') ? (
    <Navigate to={matchPath(roomId)} replace />
  ) : (
    <WithKit gameType={gameType}>
      <Watched {...room} />
    </WithKit>
  );
}

export default function WatchPage(): ReactNode {
  const roomId = findRoomCode(useParams().code ?? '');
  return <Room key={roomId} roomId={roomId} />;
}
