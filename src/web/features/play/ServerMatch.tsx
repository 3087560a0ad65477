import { RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../protocol/text';
import type { Received } from '../../lib/live';
import { Notice } from '../../ui/Notice';
import { AwardNote } from './AwardNote';
import { Clock } from './Clock';
import { LeaveButton } from './LeaveButton';
import { MatchScreen } from './MatchScreen';
import { useOwnMove } from './own-move';
import { PlayerCard } from './PlayerCard';
import { ResultDialog } from './ResultDialog';
import { describeResult } from './result-words';
import { RoomInvite } from './RoomInvite';
import { useTurnStatus } from './turn-status';
import { TurnPanel } from './TurnPanel';

interface Props {
  room: Received;
  again: { isBusy: boolean; problem: string | null; onClick: () => void };
  onExit: () => void;
  onOutOfStep: () => void;
}

/** A match that the server keeps, against a person or the computer. */
export function ServerMatch({ room, again, onExit, onOutOfStep }: Props): ReactNode {
  const { t } = useTranslation('games');
  const { state } = room;
  const { gameType, myColor, opponentColor, level, status, clocks } = state;
  const { shown, legalMoves, play } = useOwnMove(state, onOutOfStep);
  const [wasFoundOver] = useState(status === 'finished');
  const isMyTurn = status === 'playing' && shown.currentTurn === myColor;
  const turn = useTurnStatus(room, isMyTurn);

  // A game begins with its clocks in view, wherever the last result or the invite had been scrolled to.
  useEffect(() => {
    if (status === 'playing') window.scrollTo(0, 0);
  }, [status]);

  function nameOf(color: string): string {
    const name = state.names[color];
    if (name === null || name === undefined) return t(level ? 'computer' : 'emptySeat');
    return name || t('common:deletedPlayer');
  }

  function noteOn(color: string): string | undefined {
    if (color === myColor) return t('you');
    if (color in state.away) return t('away');
    return level ? t(`levels.${level}`) : undefined;
  }

  const card = (color: string): ReactNode => (
    <PlayerCard
      gameType={gameType}
      color={color}
      name={nameOf(color)}
      note={noteOn(color)}
      isToMove={status === 'playing' && shown.currentTurn === color}
    >
      {clocks && (
        <Clock
          ms={clocks[color] ?? 0}
          since={room.at}
          isRunning={status === 'playing' && state.underway && state.currentTurn === color}
        />
      )}
    </PlayerCard>
  );

  return (
    <MatchScreen
      gameType={gameType}
      mode={level ? 'computer' : 'online'}
      board={shown.board}
      moves={shown.moves}
      legalMoves={legalMoves}
      color={myColor}
      winning={state.winningPositions}
      onMove={play}
      lastMover={shown.currentTurn === myColor ? isolate(nameOf(opponentColor)) : t('you')}
      nextUp={isMyTurn ? t('onlineGame.your_turn') : null}
      isMyTurn={isMyTurn}
      players={[card(opponentColor), card(myColor)]}
    >
      {status === 'finished' ? (
        <ResultDialog
          {...describeResult(t, state, wasFoundOver)}
          again={{
            label: t(
              state.kind === 'private'
                ? 'invite.newRoom'
                : state.reason === 'cancelled'
                  ? 'tryAgain'
                  : 'anotherGame',
            ),
            Icon: <RotateCcw />,
            ...again,
          }}
          onExit={onExit}
        >
          {state.award && <AwardNote award={state.award} />}
          {again.problem && <Notice tone="bad">{again.problem}</Notice>}
        </ResultDialog>
      ) : (
        <TurnPanel
          gameType={gameType}
          {...turn}
          moves={shown.moves}
          extra={status === 'waiting' && state.kind === 'private' && <RoomInvite roomId={state.roomId} />}
        >
          <LeaveButton state={state} onExit={onExit} />
        </TurnPanel>
      )}
    </MatchScreen>
  );
}
