import { RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { searchOf } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { isOpponentHidden, playerName, termsText } from '../../table/match-text';
import { Places } from '../../table/Places';
import { hasTwoSeats } from '../../table/played';
import { useSeatRequest } from '../../table/use-seat-request';
import { Notice } from '../../ui/Notice';
import { AfterGame } from './AfterGame';
import { AwardNote, pointsWon } from './AwardNote';
import { NextGame } from './NextGame';
import { describeResult } from './result-text';
import { ResultDialog } from './ResultDialog';
import type { Rematch } from './rematch';

function anotherGameKey(state: RoomState): string {
  if (state.kind === 'private' && (!state.invitee || isOpponentHidden(state))) return 'invite.newRoom';
  return state.reason === 'cancelled' ? 'tryAgain' : 'anotherGame';
}

interface Props {
  state: RoomState;
  rematch: Rematch | null;
  wasFoundOver: boolean;
  onExit: () => void;
}

/** The result of a game against people. */
export function OnlineResult({ state, rematch, wasFoundOver, onExit }: Props): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest({ replace: true });
  const { kind, clock, daysPerMove, award, invitee = '' } = state;

  /** Asks for a new match on the same terms as this one. */
  function askForAnother(): void {
    const friendId = isOpponentHidden(state) ? '' : invitee;
    const event = kind === 'random' ? 'join-random' : friendId ? 'challenge' : 'create-room';
    void seatRequest.enter(event, { ...searchOf(state), clock, daysPerMove, friendId });
  }

  const another = { label: t(anotherGameKey(state)), isBusy: seatRequest.isPending, onClick: askForAnother };
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      prize={pointsWon(award)}
      again={{ Icon: rematch?.isOffered ? <X /> : <RotateCcw />, ...(rematch ?? another) }}
      onExit={onExit}
      news={rematch?.news}
      more={
        <>
          {daysPerMove && <NextGame after={state.roomId} className="btn-small" />}
          <AfterGame state={state} onNewOpponent={rematch && kind === 'random' ? askForAnother : undefined} />
        </>
      }
    >
      <Places
        match={state}
        nameWith={(color) => (color === state.myColor ? t('you') : playerName(t, state, color))}
      />
      {award && <AwardNote award={award} />}
      {state.series && hasTwoSeats(state) && <p className="text-sm text-muted">{termsText(t, state)}</p>}
      {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
      <ConnectionNotice />
    </ResultDialog>
  );
}
