import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games/catalog';
import type { Level } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import type { RoomState } from '../../../protocol/room';
import { lastLevel, usualOptions } from '../../lib/choices';
import { myRoom, newer, received } from '../../lib/live';
import type { Received } from '../../lib/live';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useIsStillHere, useNavigate } from '../../lib/page-visit';
import { isCutOff, request, useServerEvent, useWhenConnected } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { useConfirmHelp } from '../../table/confirm-help';
import { isUnfinished, playedOf, seatWith } from '../../table/played';
import { SavedGameChoice } from './SavedGameChoice';
import { ServerMatch } from './ServerMatch';
import { WarmUpSearch } from './WarmUpSearch';

/** A reply is held back until your own piece has landed. */
const REPLY_PAUSE = 450;
/** With no reply by then, the server is asked again. */
const REPLY_PATIENCE = 5000;

/** Whether an unfinished game is the one that the menu asked for. */
const isAsChosen = (state: RoomState, level: Level | undefined, computerStarts = false): boolean =>
  state.status === 'playing' &&
  sameJson(state.options, usualOptions(state.gameType)) &&
  (!level || (state.level === level && seatWith(state.gameType, state.myColor) === Number(computerStarts)));

function ComputerGame({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const confirmHelp = useConfirmHelp();
  const { difficulty, computerStarts, retryOf, warmUp, search, roomId, player } = useNavigationState();
  const isRetry = retryOf !== undefined || warmUp === true;
  const isSameKind = (state: RoomState | null): boolean =>
    sameJson(state?.retryOf, retryOf) && state?.warmUp === warmUp;
  const [room, setRoom] = useState<Received | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [inOtherLanguage, setInOtherLanguage] = useState<RoomState | null>(null);
  const [isStarting, setStarting] = useState(false);
  const online = useStore(myRoom)?.state;
  const isPlayingOnline = online?.status === 'playing';
  const held = useRef<number>(undefined);
  const shownAt = useRef(0);

  function accept(state: RoomState): void {
    clearTimeout(held.current);
    shownAt.current = performance.now();
    setRoom((known) => newer(known, received(state)));
    setRefusal(null);
    // The history entry names the match, so that a reload shows this one even after it has ended.
    if (state.roomId === roomId) return;
    void navigate('.', {
      replace: true,
      ...withState({
        difficulty: state.level ?? undefined,
        computerStarts: seatWith(gameType, state.myColor) === 1,
        retryOf: state.retryOf,
        warmUp: state.warmUp,
        search,
        roomId: state.roomId,
        player,
      }),
    });
  }

  function exit(): void {
    if (warmUp && online)
      return void navigate(`/game/${online.gameType}/online`, withState({ roomId: online.roomId }));
    void (retryOf
      ? navigate(`/replay/${retryOf.roomId}`, withState({ ply: retryOf.ply }))
      : navigate(`/games/${gameType}`));
  }

  async function start(unlessScoring = true): Promise<void> {
    setStarting(true);
    setInOtherLanguage(null);
    const answer = await (retryOf
      ? request('retry-game', { ...retryOf, unlessScoring })
      : request('start-computer-game', {
          gameType,
          options: room?.state.options ?? search?.options ?? usualOptions(gameType),
          difficulty: difficulty ?? lastLevel(gameType),
          computerStarts,
          warmUp,
          unlessScoring,
        }));
    setStarting(false);
    if (answer.success) accept(answer.state);
    else if (answer.error !== 'scored_game_open') setRefusal(answer.error);
    else if (await confirmHelp()) await start(false);
    else if (!room) setRefusal(answer.error);
  }

  async function resume(): Promise<void> {
    const answer = await request('resume-computer-game', { gameType, isRetry });
    if (!answer.success) return isCutOff(answer) ? undefined : setRefusal(answer.error);
    // Back may lead to a retry that a later one has replaced.
    const isReplaced = roomId !== undefined && !isSameKind(answer.state);
    const { state } = isReplaced ? await request('get-room-state', { roomId }) : answer;
    if (isReplaced && !state) return;
    if (state && (roomId !== undefined || (!isRetry && isAsChosen(state, difficulty, computerStarts))))
      accept(state);
    else if (!isRetry && isUnfinished(state) && !sameJson(state.options, usualOptions(gameType)))
      setInOtherLanguage(state);
    // Starting replaces the saved game, which a page that has been left must not do.
    else if (isStillHere()) await start();
  }

  useWhenConnected(resume);
  useServerEvent('computer-state', (state) => {
    if (state.gameType !== gameType || !isSameKind(state)) return;
    if (room && state.takeBacks !== room.state.takeBacks) return accept(state);
    const isReply = state.ply > 0 && playedOf(state).movers.at(-1) !== seatWith(gameType, state.myColor);
    // The computer's first move can arrive before the board has been drawn.
    if (!room && !isReply) return;
    if (!isReply) return accept(state);
    clearTimeout(held.current);
    held.current = window.setTimeout(accept, shownAt.current + REPLY_PAUSE - performance.now(), state);
  });
  useEffect(() => () => clearTimeout(held.current), []);

  const isThinking = room?.state.status === 'playing' && room.state.currentTurn !== room.state.myColor;
  useEffect(() => {
    if (!isThinking) return;
    const timer = setInterval(
      () => void request('resume-computer-game', { gameType, isRetry }),
      REPLY_PATIENCE,
    );
    return () => clearInterval(timer);
  }, [isThinking, gameType, isRetry]);

  if (warmUp && isPlayingOnline)
    return (
      <Navigate
        to={`/game/${online.gameType}/online`}
        replace
        {...withState({ roomId: online.roomId, fromWarmUp: true })}
      />
    );
  const problem = isPlayingOnline ? t('refusals.already_in_game') : refusal && t(`refusals.${refusal}`);
  if (!room && !problem && inOtherLanguage)
    return (
      <SavedGameChoice
        saved={inOtherLanguage}
        onResume={() => accept(inOtherLanguage)}
        onReplace={() => void start()}
      />
    );
  if (!room || isPlayingOnline)
    return <AwaitingBoard gameType={gameType} text={t('onlineGame.loading_board')} problem={problem} />;
  return (
    <ServerMatch
      key={room.state.roomId}
      room={room}
      again={{ isBusy: isStarting, problem, onClick: () => void start() }}
      notice={search && <WarmUpSearch search={search} />}
      onExit={exit}
      onOutOfStep={() => void resume()}
    />
  );
}

export default function ComputerPage({ gameType }: { gameType: GameType }): ReactNode {
  const { retryOf } = useNavigationState();
  return <ComputerGame key={`${retryOf?.roomId} ${retryOf?.ply}`} gameType={gameType} />;
}
