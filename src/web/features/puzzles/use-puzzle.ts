import { useEffect, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import type { SeriesKind } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import type { PuzzleState } from '../../../protocol/http';
import { call, isApiError } from '../../lib/api';
import { isOnline } from '../../lib/network';
import { refetchCall, setCached, useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { useConnection, useWhenConnected } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { useDelay } from '../../lib/timers';
import { kept } from '../../today/kept';
import { refreshToday } from '../../today/refresh-today';
import { findKeptPuzzle, keepServerProgress, stateOf, stepInKeptPuzzle } from './kept-puzzle';
import type { Step } from './kept-puzzle';

/** A phone can have a signal and no data. After this long with no answer and no socket, it counts as offline. */
const PATIENCE = 3 * SECOND;
const ASK_AGAIN_AFTER = 15 * SECOND;

export interface PuzzleSource {
  puzzle: PuzzleState | undefined;
  /** The puzzle is the browser's own copy. */
  isKept: boolean;
  /** It is a daily puzzle with moves that the server has not confirmed. */
  isUnsent: boolean;
  /** There is no network, and the browser's packs have no puzzle of this kind. */
  isOutOfReach: boolean;
  /** It is set if the puzzle could not be loaded, and is not being loaded again. */
  error: unknown;
  take: (step: Step) => Promise<PuzzleState>;
  reload: () => Promise<PuzzleState | undefined>;
}

/** Gives the server's puzzle, or the kept one while the server is out of reach. */
export function usePuzzle(kind: SeriesKind, gameType: GameType): PuzzleSource {
  const series = { params: { kind }, query: { gameType } };
  const { data, error, isFetching, refetch } = useCall('GET /puzzles/:kind', series);
  const stored = useStore(kept);
  const online = useStore(isOnline);
  const isConnected = useConnection() === 'connected';

  const [isSilent, setSilent] = useState(false);
  useDelay(isFetching && !isConnected ? PATIENCE : null, () => setSilent(true));
  if (isSilent && isConnected) setSilent(false);
  useWhenConnected(() => {
    if (error) void refetch();
  });
  const hasNoAnswer = isApiError(error, 'NETWORK');
  useDelay(hasNoAnswer && online && !isFetching ? ASK_AGAIN_AFTER : null, () => void refetch());
  const isVisitor = useUser() === null;
  const isCutOff = isVisitor || !online || hasNoAnswer || (isSilent && (isFetching || !data));

  // A kept practice puzzle stays on the board when the network returns, until the player moves on.
  const found = findKeptPuzzle(stored, kind, gameType);
  const [shownId, setShownId] = useState<string>();
  const isShown = found?.puzzle.id === shownId && (kind !== 'daily' || !data);
  const own = found && (isCutOff || found.isAhead || isShown) ? found : undefined;
  if (own && own.puzzle.id !== shownId) setShownId(own.puzzle.id);

  const daily = kind === 'daily' ? data : undefined;
  useEffect(() => {
    if (!daily) return;
    keepServerProgress(daily);
    if (daily.status !== 'open') void refreshToday();
  }, [daily]);

  async function take(step: Step): Promise<PuzzleState> {
    if (own) return stepInKeptPuzzle(own, step);
    const { id } = data!;
    try {
      const state = await (step.to === 'move'
        ? call('POST /puzzles/:kind/moves', { ...series, body: { id, ply: step.ply, move: step.move } })
        : call(`POST /puzzles/:kind/${step.to}`, { ...series, body: { id } }));
      setCached('GET /puzzles/:kind', state, series);
      return state;
    } catch (failure) {
      if (found?.puzzle.id === id && isApiError(failure, 'NETWORK'))
        return stepInKeptPuzzle({ ...found, progress: data! }, step);
      // The request may have been stored, with only its reply lost.
      refetchCall('GET /puzzles/:kind');
      throw failure;
    }
  }

  // Without a network the server's puzzle cannot be played, so a player who has packs is led to those.
  const isOutOfReach = isCutOff && !own && stored.practice !== undefined;
  return {
    puzzle: own ? stateOf(own) : isOutOfReach ? undefined : data,
    isKept: own !== undefined,
    isUnsent: kind === 'daily' && own?.isAhead === true,
    isOutOfReach,
    error: isFetching ? null : error,
    take,
    reload: async () => (await refetch()).data,
  };
}
