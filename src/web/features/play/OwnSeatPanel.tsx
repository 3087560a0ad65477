import { Suspense, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { canTakeBack, needsPast } from '../../../games/game';
import { rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { liveMatch, matchPath } from '../../lib/my-matches';
import type { Received } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useConnection } from '../../lib/socket';
import { noteSeen } from '../../match/last-seen';
import type { MatchSession, MatchState } from '../../match/session';
import { OpenElsewhere } from '../../people/OpenElsewhere';
import { termsText } from '../../table/match-text';
import { isOwnTurn } from '../../table/played';
import type { PlayedFrom } from '../../table/played';
import { TurnPanel } from '../../table/TurnPanel';
import { AbsenceChoices } from './AbsenceChoices';
import type { Notices } from './board-notice';
import { CarryOnOffline } from './CarryOnOffline';
import { ConfirmMove } from './ConfirmMove';
import { Help } from './Help';
import type { Hint } from './Help';
import { OwnResult, TournamentOver, TournamentResult, Waiting } from './later-parts';
import { LeaveButton } from './LeaveButton';
import { NextGame } from './NextGame';
import { AnswerOffer, AskTakeBack, OfferDraw, offerToAnswer } from './Offers';
import type { Draft } from './own-move';
import { ReactionBar } from './Reactions';
import { SearchStatus } from './SearchStatus';
import { useTurnStatus } from './turn-status';
import { useRematch } from './use-rematch';

/** The game goes on without this if its file cannot be fetched. */
const StayInformed = lazyExtra(() => import('../../push/StayInformed'));

interface Props {
  session: MatchSession;
  match: Received<MatchState>;
  played: PlayedFrom;
  isMyTurn: boolean;
  draft?: Draft;
  notices: Notices;
  onHint: (hint: Hint) => void;
  onLeaveRoom: () => void;
}

/** The wait, the turn or the result, for someone who plays one seat against people or the computer. */
export function OwnSeatPanel({
  session,
  match,
  played,
  isMyTurn,
  draft,
  notices,
  onHint,
  onLeaveRoom,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { search } = useNavigationState();
  const { state } = match;
  const { roomId, gameType, level, status, tournament, retryOf } = state;
  const game = rulesOf(gameType);
  const [wasFoundOver] = useState(status === 'finished');
  const { offersOffline, choices, ...turn } = useTurnStatus(match, isMyTurn, notices);
  const rematch = useRematch(session, state);
  const isConnected = useConnection() === 'connected';
  const isOverDays = state.pace === 'days';

  useEffect(() => {
    if (state.kind === 'computer' && !state.isOffline) noteSeen(state, needsPast(game));
  }, [state, game]);

  /** A game against the computer leads back to wherever it was begun. */
  function exit(): void {
    const awaited = search && liveMatch();
    if (isOverDays) navigate('/');
    else if (!level) onLeaveRoom();
    else if (awaited) navigate(matchPath(awaited.roomId));
    else if (retryOf) navigate(`/replay/${retryOf.roomId}`, withState({ ply: retryOf.ply }));
    else navigate(`/games/${gameType}`);
  }

  function answers(): ReactNode {
    if (offersOffline) return <CarryOnOffline state={state} played={played} />;
    if (draft) return <ConfirmMove draft={draft} />;
    if (!isConnected) return null;
    const offer = offerToAnswer(state);
    if (offer) return <AnswerOffer kind={offer} state={state} tell={notices.tell} />;
    return choices?.length ? <AbsenceChoices state={state} choices={choices} tell={notices.tell} /> : null;
  }

  function extra(): ReactNode {
    // An invite that was sent now would not have the move.
    if (status === 'waiting')
      return (
        <div
          inert={draft !== undefined}
          className="grid grid-cols-1 gap-3 inert:opacity-40 empty:hidden low:has-data-gathering:grid-cols-2"
        >
          <Waiting room={match} />
        </div>
      );
    return isOverDays && !isOwnTurn(state) && <NextGame after={roomId} className="btn-primary" />;
  }

  const result = tournament ? (
    <TournamentResult state={state} wasFoundOver={wasFoundOver} />
  ) : (
    <OwnResult state={state} rematch={rematch} wasFoundOver={wasFoundOver} onExit={exit} />
  );
  return (
    <>
      {level && search && <SearchStatus search={search} />}
      {status === 'playing' && tournament?.isOver && <TournamentOver id={tournament.id} />}
      {status === 'finished' ? (
        result
      ) : (
        <TurnPanel
          gameType={gameType}
          {...turn}
          {...(draft && {
            title: t('days.confirmTitle'),
            text: isConnected ? notices.notice?.text : turn.title,
            isUrgent: true,
          })}
          played={played}
          terms={
            state.isOffline
              ? t(state.assisted ? 'offline.termsAssisted' : 'offline.terms')
              : termsText(t, state)
          }
          answers={answers()}
          extra={
            <>
              {extra()}
              {(isOverDays || (status === 'waiting' && state.kind === 'private')) && (
                <Suspense>
                  <StayInformed state={state} />
                </Suspense>
              )}
              {isOverDays && <OpenElsewhere roomId={roomId} />}
            </>
          }
          talk={
            status === 'playing' &&
            !level &&
            !isOverDays && <ReactionBar roomId={roomId} isTable={'standIns' in state} />
          }
        >
          {isOverDays && (
            <Link to="/" className="btn btn-small">
              {t('layout:nav.home')}
            </Link>
          )}
          {state.underway && !level && !state.standIns && <OfferDraw state={state} tell={notices.tell} />}
          {session.leave && <LeaveButton state={state} leave={session.leave} onExit={exit} />}
          {state.underway && state.kind === 'private' && canTakeBack(game) && (
            <AskTakeBack state={state} tell={notices.tell} />
          )}
          {level && game.review && session.hint && (
            <Help session={session} state={state} canAsk={isMyTurn} onHint={onHint} />
          )}
        </TurnPanel>
      )}
    </>
  );
}
