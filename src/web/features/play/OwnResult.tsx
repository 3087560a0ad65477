import { RotateCcw, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { searchOf } from '../../lib/choices';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { isOpponentHidden, playerName, termsText } from '../../table/match-text';
import { Places } from '../../table/Places';
import { seatWith } from '../../table/played';
import { useSeatRequest } from '../../table/use-seat-request';
import { Notice } from '../../ui/Notice';
import { AfterGame } from './AfterGame';
import { AwardNote } from './AwardNote';
import { describeResult } from './result-text';
import { ResultDialog } from './ResultDialog';
import { useComputerGame } from './use-computer-game';
import type { Rematch } from './use-rematch';

interface AnotherGame {
  isBusy: boolean;
  problem: string | null;
  onClick: () => void;
}

/** Asks for a new match on the same terms as this one. */
function useAnotherGame(state: RoomState): AnotherGame {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest({ replace: true });
  const computerGame = useComputerGame();
  const [isStarting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { gameType, options, level, kind, clock, opponent, retryOf, invitee = '' } = state;

  if (!level) {
    const friendId = isOpponentHidden(state) ? '' : invitee;
    const event = kind === 'random' ? 'join-random' : friendId ? 'challenge' : 'create-room';
    return {
      isBusy: seatRequest.isPending,
      problem: seatRequest.problem,
      onClick: () => void seatRequest.enter(event, { ...searchOf(state), clock, friendId }),
    };
  }

  const start = async (): Promise<void> => {
    setStarting(true);
    const computerStarts = seatWith(gameType, state.myColor) === 1;
    const error = await computerGame.start({
      gameType,
      options,
      opponent,
      computerStarts,
      retryOf,
    });
    setStarting(false);
    setRefusal(error === 'scored_game_open' ? null : error);
  };
  return { isBusy: isStarting, problem: refusal && t(`refusals.${refusal}`), onClick: () => void start() };
}

function anotherGameKey(state: RoomState): string {
  if (state.kind === 'private' && (!state.invitee || isOpponentHidden(state))) return 'invite.newRoom';
  return state.reason === 'cancelled' || state.retryOf ? 'tryAgain' : 'anotherGame';
}

interface Props {
  state: RoomState;
  rematch: Rematch | null;
  wasFoundOver: boolean;
  onExit: () => void;
}

export function OwnResult({ state, rematch, wasFoundOver, onExit }: Props): ReactNode {
  const { t } = useTranslation('games');
  const another = useAnotherGame(state);
  const onNewOpponent = rematch && state.kind === 'random' ? another.onClick : undefined;
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      again={{
        Icon: rematch?.isOffered ? <X /> : <RotateCcw />,
        ...(rematch ?? { label: t(anotherGameKey(state)), ...another }),
      }}
      onExit={onExit}
      news={rematch?.news}
      more={<AfterGame state={state} onNewOpponent={onNewOpponent} />}
    >
      <Places
        match={state}
        nameWith={(color) => (color === state.myColor ? t('you') : playerName(t, state, color))}
      />
      {state.award && <AwardNote award={state.award} />}
      {state.series && <p className="text-sm text-muted">{termsText(t, state)}</p>}
      {another.problem && <Notice tone="bad">{another.problem}</Notice>}
      <ConnectionNotice />
    </ResultDialog>
  );
}
