import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isForTwo } from '../../../games/game';
import { rulesOf } from '../../boards';
import { liveMatch, matchPath } from '../../lib/my-matches';
import type { Received } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useConnection } from '../../lib/socket';
import { noteSeen } from '../../match/last-seen';
import type { MatchSession, MatchState } from '../../match/session';
import { termsText } from '../../table/match-text';
import type { PlayedFrom } from '../../table/played';
import { TurnPanel } from '../../table/TurnPanel';
import type { Notices } from './board-notice';
import { CarryOnOffline } from './CarryOnOffline';
import { AnswerDraw, OfferDraw } from './DrawOffer';
import { Help } from './Help';
import type { Hint } from './Help';
import { LeaveButton } from './LeaveButton';
import { OwnResult } from './OwnResult';
import { ReactionBar } from './Reactions';
import { SearchStatus } from './SearchStatus';
import { TournamentOver, TournamentResult } from './TournamentResult';
import { useTurnStatus } from './turn-status';
import { useRematch } from './use-rematch';
import { Waiting } from './Waiting';

interface Props {
  session: MatchSession;
  match: Received<MatchState>;
  played: PlayedFrom;
  isMyTurn: boolean;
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
  const { offersOffline, ...turn } = useTurnStatus(match, isMyTurn, notices);
  const rematch = useRematch(session, state);
  const canAnswerDraw = useConnection() === 'connected' && state.drawOffer === state.opponentColor;

  useEffect(() => {
    if (state.kind === 'computer' && !state.isOffline) noteSeen(state, game.view !== undefined);
  }, [state, game]);

  /** A game against the computer leads back to wherever it was begun. */
  function exit(): void {
    const awaited = search && liveMatch();
    if (!level) onLeaveRoom();
    else if (awaited) void navigate(matchPath(awaited.roomId));
    else if (retryOf) void navigate(`/replay/${retryOf.roomId}`, withState({ ply: retryOf.ply }));
    else void navigate(`/games/${gameType}`);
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
          played={played}
          terms={
            state.isOffline
              ? t(state.assisted ? 'offline.termsAssisted' : 'offline.terms')
              : termsText(t, state)
          }
          answers={
            offersOffline ? (
              <CarryOnOffline state={state} played={played} />
            ) : (
              canAnswerDraw && <AnswerDraw state={state} tell={notices.tell} />
            )
          }
          extra={status === 'waiting' && <Waiting room={match} />}
          talk={status === 'playing' && !level && <ReactionBar roomId={roomId} />}
        >
          {state.underway && !level && isForTwo(game) && <OfferDraw state={state} tell={notices.tell} />}
          {session.leave && <LeaveButton state={state} leave={session.leave} onExit={exit} />}
          {level && game.review && session.hint && (
            <Help session={session} state={state} canAsk={isMyTurn} onHint={onHint} />
          )}
        </TurnPanel>
      )}
    </>
  );
}
