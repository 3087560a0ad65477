import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../../games/catalog';
import { sameJson } from '../../../../games/moves';
import { usualOptions } from '../../../lib/choices';
import { useTranslation } from '../../../lib/i18n';
import { matchPath } from '../../../lib/my-matches';
import { useNavigationState, withState } from '../../../lib/navigation';
import { Navigate, useIsStillHere } from '../../../lib/page-visit';
import { canPlayOnServer } from '../../../lib/reach';
import { isCutOff, request } from '../../../lib/requests';
import { useConnection } from '../../../lib/socket';
import { lastSeen } from '../../../match/last-seen';
import { useLadder } from '../../../opponents/use-ladder';
import { AwaitingBoard } from '../../../table/AwaitingBoard';
import { Loading } from '../../../ui/Loading';
import { UnlessPlayingOnline } from '../UnlessPlayingOnline';
import { useComputerGame } from '../use-computer-game';
import { savedOffline, savedOnServer } from './saved-game';
import type { SavedGame } from './saved-game';
import { SavedGameChoice } from './SavedGameChoice';

function ResumeOrStart({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const isStillHere = useIsStillHere();
  const computerGame = useComputerGame();
  const ladder = useLadder(gameType);
  const isConnected = useConnection() === 'connected';
  const { opponent, computerStarts = false, retryOf, search } = useNavigationState();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [withOtherOptions, setWithOtherOptions] = useState<SavedGame | null>(null);
  const options = search?.options ?? usualOptions(gameType);
  const wanted = { gameType, options, opponent: opponent ?? ladder.next.id, computerStarts, retryOf };

  function resume(saved: SavedGame): void {
    if (saved.state) computerGame.open(saved.state);
    else computerGame.openId(saved.id);
  }

  /** Opens a saved game if it is the one that was asked for, or asks about it. Returns whether it did either. */
  function goesOnWith(saved: SavedGame | null): boolean {
    if (!saved || retryOf) return false;
    if (!sameJson(saved.options, options)) {
      if (saved.isUnfinished) setWithOtherOptions(saved);
      return saved.isUnfinished;
    }
    // A game in which the player has not moved is not offered anywhere, so it must not stand in for the next opponent.
    const isAsChosen = opponent
      ? saved.opponent === opponent && saved.seat === Number(computerStarts)
      : saved.isUnfinished || saved.opponent === wanted.opponent;
    if (isAsChosen) resume(saved);
    return isAsChosen;
  }

  async function start(): Promise<void> {
    setWithOtherOptions(null);
    setRefusal(await computerGame.start(wanted));
  }

  async function enterOnline(): Promise<void> {
    const answer = await request('resume-computer-game', { gameType, isRetry: retryOf !== undefined });
    if (!answer.success) {
      if (!isCutOff(answer)) setRefusal(answer.error);
    } else if (!goesOnWith(savedOnServer(answer.state)) && isStillHere()) await start();
  }

  async function enterOffline(): Promise<void> {
    if (retryOf || (await canPlayOnServer())) return;
    // The server's game opens as it was last seen, where it can be carried on offline.
    const seen = savedOnServer(lastSeen(gameType)?.state);
    const isResumed = seen?.isUnfinished && goesOnWith({ ...seen, state: undefined });
    if (!isResumed) computerGame.startOffline(wanted);
  }

  const enter = useEffectEvent(async () => {
    if (!goesOnWith(savedOffline(gameType))) await (isConnected ? enterOnline() : enterOffline());
  });
  // The server's ladder is worth waiting for only while the server can be reached.
  const isReady = !isConnected || ladder.isKnown || Boolean(opponent ?? retryOf);
  useEffect(() => {
    if (isReady) queueMicrotask(() => void enter());
  }, [isReady, isConnected]);

  if (withOtherOptions && !refusal)
    return (
      <SavedGameChoice
        gameType={gameType}
        saved={withOtherOptions}
        onResume={() => resume(withOtherOptions)}
        onReplace={() => void start()}
      />
    );
  // A lost connection is no dead end here, unless the game needs the server.
  if (!refusal && !retryOf) return <Loading text={t('onlineGame.loading_board')} />;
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
