import { RotateCcw, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { colorOf } from '../../../games/game';
import { isolate } from '../../../protocol/text';
import { rulesOf } from '../../boards';
import { remember } from '../../lib/choices';
import type { Received } from '../../lib/live';
import { useConnection } from '../../lib/socket';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { isOpponentHidden, playerName, termsText } from '../../table/match-text';
import { BoardLayout } from '../../table/BoardLayout';
import { seatWith } from '../../table/played';
import { SeatCard } from '../../table/SeatCard';
import { TurnPanel } from '../../table/TurnPanel';
import { Notice } from '../../ui/Notice';
import { AfterGame } from './AfterGame';
import { AwardNote } from './AwardNote';
import { useBoardNotice } from './board-notice';
import { AnswerDraw, OfferDraw } from './DrawOffer';
import { Help } from './Help';
import type { Hint } from './Help';
import { LeaveButton } from './LeaveButton';
import { useOwnMove } from './own-move';
import { ReactionBar, ReactionBubble } from './Reactions';
import { describeResult } from './result-text';
import { ResultDialog } from './ResultDialog';
import { TournamentOver, TournamentResult } from './TournamentResult';
import { useTurnStatus } from './turn-status';
import { usePremove } from './use-premove';
import type { Rematch } from './use-rematch';
import { Waiting } from './Waiting';

interface Props {
  room: Received;
  again: { isBusy: boolean; problem: string | null; onClick: () => void };
  rematch?: Rematch | null;
  /** Goes above the panel. */
  notice?: ReactNode;
  onExit: () => void;
  onOutOfStep: () => void;
}

function Result({
  room: { state },
  again,
  rematch,
  onExit,
  wasFoundOver,
}: Props & { wasFoundOver: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const fresh =
    state.kind === 'private' && (!state.invitee || isOpponentHidden(state))
      ? 'invite.newRoom'
      : state.reason === 'cancelled' || state.retryOf
        ? 'tryAgain'
        : 'anotherGame';
  const more = (
    <AfterGame state={state} onNewOpponent={rematch && state.kind === 'random' ? again.onClick : undefined} />
  );
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      again={{
        Icon: rematch?.isOffered ? <X /> : <RotateCcw />,
        ...(rematch ?? { label: t(fresh), ...again }),
      }}
      onExit={onExit}
      news={rematch?.news}
      more={more}
    >
      {state.award && <AwardNote award={state.award} />}
      {state.series && <p className="text-sm text-muted">{termsText(t, state)}</p>}
      {again.problem && <Notice tone="bad">{again.problem}</Notice>}
      <ConnectionNotice />
    </ResultDialog>
  );
}

/** A match that the server keeps, against a person or the computer. */
export function ServerMatch(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const { room, onExit, onOutOfStep } = props;
  const { state } = room;
  const { roomId, gameType, myColor, opponentColor, level, status } = state;
  const game = rulesOf(gameType);
  const notices = useBoardNotice(state.ply);
  const { played, pendingMoves, legalMoves, play } = useOwnMove(state, notices, onOutOfStep);
  const premove = usePremove(state, played.moves.length, play, notices.tell);
  const toMove = colorOf(game, game.turn(played.position));
  const [wasFoundOver] = useState(status === 'finished');
  const isMyTurn = status === 'playing' && toMove === myColor;
  const turn = useTurnStatus(room, isMyTurn, notices);
  const canAnswer = useConnection() === 'connected' && state.drawOffer === opponentColor;
  const [hint, setHint] = useState<Hint>();
  const isHintShown =
    hint && isMyTurn && hint.ply === played.moves.length && hint.takeBacks === state.takeBacks;

  // A game begins with its clocks in view, wherever the last result or the invite had been scrolled to.
  useEffect(() => {
    if (status === 'playing') window.scrollTo(0, 0);
  }, [status]);

  const scoredLevel = state.kind === 'computer' ? level : null;
  useEffect(
    () => remember({ gameType, ...(scoredLevel && { [`${gameType}Level`]: scoredLevel }) }),
    [gameType, scoredLevel],
  );

  const card = (color: string): ReactNode => (
    <SeatCard state={state} at={room.at} color={color} turn={toMove}>
      {!level && <ReactionBubble roomId={roomId} color={color} isOwn={color === myColor} />}
    </SeatCard>
  );

  return (
    <BoardLayout
      gameType={gameType}
      title={t(`common:modes.${level ? 'computer' : 'online'}`)}
      played={played}
      pendingMoves={pendingMoves}
      legalMoves={legalMoves}
      onMove={play}
      marks={isHintShown ? [{ move: hint.move, isGood: true }] : undefined}
      premove={premove}
      isForShow={status !== 'playing'}
      viewer={seatWith(gameType, myColor)}
      nameOf={(seat) =>
        colorOf(game, seat) === myColor ? t('you') : isolate(playerName(t, state, opponentColor))
      }
      nextUp={isMyTurn ? t('onlineGame.your_turn') : null}
      isMyTurn={isMyTurn}
      players={[card(opponentColor), card(myColor)]}
    >
      {props.notice}
      {status === 'playing' && state.tournament?.isOver && <TournamentOver id={state.tournament.id} />}
      {status === 'finished' && state.tournament ? (
        <TournamentResult state={state} wasFoundOver={wasFoundOver} />
      ) : status === 'finished' ? (
        <Result {...props} wasFoundOver={wasFoundOver} />
      ) : (
        <TurnPanel
          gameType={gameType}
          {...turn}
          played={played}
          terms={termsText(t, state)}
          answers={canAnswer && <AnswerDraw state={state} tell={notices.tell} />}
          extra={status === 'waiting' && <Waiting room={room} />}
          talk={status === 'playing' && !level && <ReactionBar roomId={roomId} />}
        >
          {state.underway && !level && <OfferDraw state={state} tell={notices.tell} />}
          <LeaveButton state={state} onExit={onExit} />
          {level && game.review && <Help state={state} canAsk={isMyTurn} onHint={setHint} />}
        </TurnPanel>
      )}
    </BoardLayout>
  );
}
