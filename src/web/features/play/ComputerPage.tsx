import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { GameType } from '../../../games';
import type { Level } from '../../../games/game';
import type { RoomState } from '../../../protocol/room';
import { myRoom, newer, received } from '../../lib/live';
import type { Received } from '../../lib/live';
import { useNavigationState, withState } from '../../lib/navigation';
import { request, useServerEvent, useWhenConnected } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { AwaitingBoard } from './AwaitingBoard';
import { ServerMatch } from './ServerMatch';

/** A reply is held back until your own piece has landed. */
const REPLY_PAUSE = 450;
/** With no reply by then, the server is asked again. */
const REPLY_PATIENCE = 5000;

export default function ComputerPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { difficulty, roomId, player } = useNavigationState();
  const [room, setRoom] = useState<Received | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  const isPlayingOnline = useStore(myRoom)?.state.status === 'playing';
  const held = useRef<number>(undefined);

  function accept(state: RoomState): void {
    clearTimeout(held.current);
    setRoom((known) => newer(known, received(state)));
    setRefusal(null);
    // The history entry names the match, so that a reload shows this one even after it has ended.
    if (state.roomId === roomId) return;
    void navigate('.', {
      replace: true,
      ...withState({ difficulty: state.level ?? undefined, roomId: state.roomId, player }),
    });
  }

  async function start(level: Level): Promise<void> {
    setStarting(true);
    const answer = await request('start-computer-game', { gameType, difficulty: level });
    setStarting(false);
    if (answer.success) accept(answer.state);
    else setRefusal(answer.error);
  }

  async function resume(): Promise<void> {
    const answer = await request('resume-computer-game', { gameType });
    if (!answer.success) return setRefusal(answer.error);
    const { state } = answer;
    const isWanted =
      state &&
      (roomId !== undefined || (state.status === 'playing' && (!difficulty || state.level === difficulty)));
    if (isWanted) accept(state);
    else await start(difficulty ?? 'easy');
  }

  useWhenConnected(resume);
  useServerEvent('computer-state', (state) => {
    if (!room || state.gameType !== gameType) return;
    const isReply =
      state.roomId === room.state.roomId && state.ply > room.state.ply && state.currentTurn === state.myColor;
    if (!isReply) return accept(state);
    held.current = window.setTimeout(accept, REPLY_PAUSE, state);
  });
  useEffect(() => () => clearTimeout(held.current), []);

  const isThinking = room?.state.status === 'playing' && room.state.currentTurn !== room.state.myColor;
  useEffect(() => {
    if (!isThinking) return;
    const timer = setInterval(() => void request('resume-computer-game', { gameType }), REPLY_PATIENCE);
    return () => clearInterval(timer);
  }, [isThinking, gameType]);

  const problem = isPlayingOnline ? t('refusals.already_in_game') : refusal && t(`refusals.${refusal}`);
  if (!room || isPlayingOnline)
    return <AwaitingBoard gameType={gameType} text={t('onlineGame.loading_board')} problem={problem} />;
  return (
    <ServerMatch
      key={room.state.roomId}
      room={room}
      again={{ isBusy: isStarting, problem, onClick: () => void start(room.state.level ?? 'easy') }}
      onExit={() => void navigate(`/games/${gameType}`)}
      onOutOfStep={() => void resume()}
    />
  );
}
