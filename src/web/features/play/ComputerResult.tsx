import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { Opponent } from '../../../games/game';
import { opponentAbove } from '../../../games/opponents';
import { useTranslation } from '../../lib/i18n';
import type { MatchState } from '../../match/session';
import { opponentLine, opponentName } from '../../opponents/opponent-text';
import { OpponentFace } from '../../opponents/OpponentFace';
import { playerName } from '../../table/match-text';
import { Places } from '../../table/Places';
import { resultOf, seatWith } from '../../table/played';
import { Notice } from '../../ui/Notice';
import { AfterGame } from './AfterGame';
import { AwardNote, pointsWon } from './AwardNote';
import { describeResult } from './result-text';
import { ResultDialog } from './ResultDialog';
import { useComputerGame } from './use-computer-game';

interface Props {
  state: MatchState;
  opponent: Opponent;
  wasFoundOver: boolean;
  onExit: () => void;
}

/** The result of a game against the computer. It leads with what was won, and a win offers the next opponent. */
export function ComputerResult({ state, opponent, wasFoundOver, onExit }: Props): ReactNode {
  const { t } = useTranslation('games');
  const computerGame = useComputerGame();
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { gameType, options, retryOf, award, isOffline } = state;

  async function start(against: Opponent): Promise<void> {
    setBusy(true);
    const computerStarts = seatWith(gameType, state.myColor) === 1;
    const error = await computerGame.start({ gameType, options, opponent: against, computerStarts, retryOf });
    setBusy(false);
    setRefusal(error === 'scored_game_open' ? null : error);
  }

  const result = resultOf(state);
  const same = { label: t(retryOf ? 'tryAgain' : 'anotherGame'), onClick: () => void start(opponent) };
  const next = result === 'win' && !retryOf ? opponentAbove(catalog[gameType], opponent)?.id : undefined;
  const climb = next && {
    label: t('opponents.next', { name: opponentName(t, next) }),
    Icon: <OpponentFace opponent={next} className="size-8" />,
    onClick: () => void start(next),
  };
  return (
    <ResultDialog
      {...describeResult(t, state, wasFoundOver)}
      face={<OpponentFace opponent={opponent} className="size-13 roomy:size-16" />}
      prize={pointsWon(award)}
      again={{ Icon: <RotateCcw />, isBusy, ...(climb ?? same) }}
      other={climb && same}
      onExit={onExit}
      more={!isOffline && <AfterGame state={state} />}
    >
      {result && (
        <p className="text-sm font-bold roomy:text-base">
          {opponentLine(t, opponent, result, state.roomId + state.ply)}
        </p>
      )}
      <Places
        match={state}
        nameWith={(color) => (color === state.myColor ? t('you') : playerName(t, state, color))}
      />
      {award && <AwardNote award={award} />}
      {refusal && <Notice tone="bad">{t(`refusals.${refusal}`)}</Notice>}
    </ResultDialog>
  );
}
