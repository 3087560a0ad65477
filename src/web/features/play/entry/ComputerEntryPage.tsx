import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../../games/catalog';
import type { Opponent } from '../../../../games/game';
import { sameJson } from '../../../../games/moves';
import type { RoomState } from '../../../../protocol/room';
import { usualOptions } from '../../../lib/choices';
import { matchPath } from '../../../lib/my-matches';
import { useNavigationState, withState } from '../../../lib/navigation';
import { Navigate, useIsStillHere } from '../../../lib/page-visit';
import { isCutOff, request, useWhenConnected } from '../../../lib/socket';
import { AwaitingBoard } from '../../../table/AwaitingBoard';
import { isUnfinished, seatWith } from '../../../table/played';
import { UnlessPlayingOnline } from '../UnlessPlayingOnline';
import { useComputerGame } from '../use-computer-game';
import { SavedGameChoice } from './SavedGameChoice';

/** Whether an unfinished game is the one that the menu asked for. */
const isAsChosen = (state: RoomState, opponent: Opponent | undefined, computerStarts = false): boolean =>
  state.status === 'playing' &&
  sameJson(state.options, usualOptions(state.gameType)) &&
  (!opponent ||
    (state.opponent === opponent && seatWith(state.gameType, state.myColor) === Number(computerStarts)));

function ResumeOrStart({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const isStillHere = useIsStillHere();
  const computerGame = useComputerGame();
  const { opponent, computerStarts, retryOf, search } = useNavigationState();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [withOtherOptions, setWithOtherOptions] = useState<RoomState | null>(null);

  async function start(): Promise<void> {
    setWithOtherOptions(null);
    const options = search?.options ?? usualOptions(gameType);
    setRefusal(
      await computerGame.start({ gameType, options, opponent: opponent ?? 'chick', computerStarts, retryOf }),
    );
  }

  useWhenConnected(async () => {
    const isPractice = retryOf !== undefined;
    const answer = await request('resume-computer-game', { gameType, isRetry: isPractice });
    if (!answer.success) {
      if (!isCutOff(answer)) setRefusal(answer.error);
      return;
    }
    const saved = isPractice ? null : answer.state;
    if (saved && isAsChosen(saved, opponent, computerStarts)) computerGame.open(saved);
    else if (isUnfinished(saved) && !sameJson(saved.options, usualOptions(gameType)))
      setWithOtherOptions(saved);
    // Starting replaces the saved game, which a page that has been left must not do.
    else if (isStillHere()) await start();
  });

  if (withOtherOptions && !refusal)
    return (
      <SavedGameChoice
        saved={withOtherOptions}
        onResume={() => computerGame.open(withOtherOptions)}
        onReplace={() => void start()}
      />
    );
  return (
    <AwaitingBoard
      gameType={gameType}
      text={t('onlineGame.loading_board')}
      problem={refusal && t(`refusals.${refusal}`)}
    />
  );
}

/** `/game/{type}/computer` leads to the game that it is given, or to the saved one, or to a new one. */
export default function ComputerEntryPage({ gameType }: { gameType: GameType }): ReactNode {
  const { roomId, search } = useNavigationState();
  if (roomId) return <Navigate to={matchPath(roomId)} replace {...withState({ gameType, search })} />;
  return (
    <UnlessPlayingOnline gameType={gameType}>
      <ResumeOrStart gameType={gameType} />
    </UnlessPlayingOnline>
  );
}
