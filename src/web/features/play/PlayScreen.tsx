import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { CHANCE, colorOf, moverOnShow, seatsOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import { rulesOf } from '../../boards';
import { remember } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { isLive } from '../../lib/my-matches';
import type { Received } from '../../lib/my-matches';
import { useNavigationState } from '../../lib/navigation';
import { useDelay } from '../../lib/timers';
import { modeOf } from '../../match/session';
import type { MatchSession, MatchState } from '../../match/session';
import { BoardLayout } from '../../table/BoardLayout';
import { playerName } from '../../table/match-text';
import { chanceText } from '../../table/on-show';
import { seatWith } from '../../table/played';
import { PlayerCard } from '../../table/PlayerCard';
import { SeatCard } from '../../table/SeatCard';
import { Deferred } from '../../ui/Deferred';
import { toast } from '../../ui/toasts';
import { useBoardNotice } from './board-notice';
import { Greeting } from './Greeting';
import type { Hint } from './Help';
import { SharedDevicePanel } from './later-parts';
import { useOfferNews } from './offer-news';
import { useOwnMove } from './own-move';
import { OwnSeatPanel } from './OwnSeatPanel';
import { PassThePhone } from './PassThePhone';
import { ReactionBubble } from './Reactions';
import { usePremove } from './use-premove';

interface Props {
  session: MatchSession;
  match: Received<MatchState>;
  onLeaveRoom: () => void;
}

/** A tap that was meant for the computer's board must not become a move on the board that has replaced it. */
function useIsSettling(match: Received): boolean {
  const { t } = useTranslation('games');
  const { fromComputer } = useNavigationState();
  const [isSettling, setSettling] = useState(fromComputer === true && !match.state.underway);
  useDelay(isSettling ? SECOND : null, () => setSettling(false));
  useEffect(() => {
    if (isSettling) toast(t('lobby.found'), 'info');
  }, [isSettling, t]);
  return isSettling;
}

/** Draws any match that is being played, whichever back end has it and however many seats it has. */
export function PlayScreen({ session, match, onLeaveRoom }: Props): ReactNode {
  const { t } = useTranslation('games');
  const { state } = match;
  const { roomId, gameType, myColor, level, opponent, status, sharedDevice } = state;
  const game = rulesOf(gameType);
  const mode = modeOf(state);
  const passTo = sharedDevice?.passTo;
  const mySeat = seatWith(gameType, myColor);
  const notices = useBoardNotice(state.ply);
  useOfferNews(state, notices);
  const { played, pendingMoves, legalMoves, play, draft } = useOwnMove(session, state, notices);
  const premove = usePremove(state, played.moves.length, play, notices.tell);
  const isSettling = useIsSettling(match);
  const mover = moverOnShow(game, played.position);
  const isOpen = status === 'playing' || state.takesFirstMove === true;
  const isMyTurn = isOpen && game.turn(played.position) === mySeat && !state.standIns?.[myColor];
  const [hint, setHint] = useState<Hint>();
  const isHintShown =
    hint && isMyTurn && hint.ply === played.moves.length && hint.takeBacks === state.takeBacks;

  // A game begins with its clocks in view, wherever the last result or the invite had been scrolled to.
  useEffect(() => {
    if (status === 'playing') window.scrollTo(0, 0);
  }, [status]);

  useEffect(() => remember({ gameType }), [gameType]);

  function nameOf(seat: Seat): string {
    if (sharedDevice) return t('local.player', { number: seat + 1 });
    return seat === mySeat ? t('you') : isolate(playerName(t, state, colorOf(game, seat)));
  }

  const seats = seatsOf(game, played.position);
  const otherSeats = [...seats.slice(mySeat + 1), ...seats.slice(0, mySeat)];
  const isNew = status === 'playing' && !state.retryOf && !state.isOffline && !played.movers.includes(mySeat);

  function card(seat: Seat): ReactNode {
    const color = colorOf(game, seat);
    const isToMove = status === 'playing' && mover === seat;
    if (sharedDevice) {
      const wins = sharedDevice.wins.some(Boolean) && t('local.wins', { count: sharedDevice.wins[seat] });
      return (
        <PlayerCard
          {...{ gameType, color, isToMove }}
          position={played.position}
          name={nameOf(seat)}
          note={wins}
        />
      );
    }
    return (
      <SeatCard state={state} at={match.at} color={color} isToMove={isToMove}>
        {!level && <ReactionBubble roomId={roomId} color={color} isOwn={seat === mySeat} />}
        {opponent && seat === otherSeats[0] && isNew && <Greeting opponent={opponent} roomId={roomId} />}
      </SeatCard>
    );
  }

  // With a seat of your own, the cards go round the table and end with yours.
  const cardOrder = sharedDevice ? seats : [...otherSeats, mySeat];
  const turnText = sharedDevice ? t('local.turn', { number: mover + 1 }) : t('onlineGame.your_turn');

  return (
    <div
      data-shows-room={mode === 'online' && isLive(state) && status !== 'finished' ? '' : undefined}
      inert={isSettling}
    >
      <BoardLayout
        gameType={gameType}
        title={t(`common:modes.${mode}`)}
        played={played}
        pendingMoves={pendingMoves}
        legalMoves={state.standIns?.[myColor] ? [] : legalMoves}
        onMove={play}
        marks={isHintShown ? [{ move: hint.move, isGood: true }] : undefined}
        premove={sharedDevice || state.pace === 'days' ? undefined : premove}
        isForShow={!isOpen}
        viewer={sharedDevice ? 0 : mySeat}
        nameOf={nameOf}
        nextUp={isMyTurn ? turnText : null}
        isMyTurn={isMyTurn && !sharedDevice}
        isBySeat={sharedDevice !== undefined}
        players={cardOrder.map((seat) => (
          <Deferred state={match}>{card(seat)}</Deferred>
        ))}
        cover={
          passTo !== undefined && (
            <PassThePhone gameType={gameType} seat={passTo} onReady={session.showHand} />
          )
        }
        takesFocus
      >
        <Deferred state={match}>
          {sharedDevice ? (
            <SharedDevicePanel
              {...{ session, state, played, nameOf }}
              turnText={mover === CHANCE ? chanceText(t, gameType) : turnText}
            />
          ) : (
            <OwnSeatPanel
              {...{ session, match, played, isMyTurn, draft, notices, onLeaveRoom }}
              onHint={setHint}
            />
          )}
        </Deferred>
      </BoardLayout>
    </div>
  );
}
