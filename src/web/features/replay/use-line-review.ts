import { useEffect, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import { positionKey } from '../../../games/moves';
import { rulesOf } from '../../boards';
import { call } from '../../lib/api';
import { EngineRefusal } from '../../lib/engine-lock';
import { keptOpenGames } from '../../lib/open-games';
import { serverAnswers } from '../../lib/reach';
import { useUser } from '../../lib/session';
import type { Study } from '../../table/analysis-link';
import type { Progress, Review } from './subject';

interface State {
  review?: Review;
  progress?: Progress;
  error?: unknown;
}

/**
 * Asks the server whether this player may have help, which it then counts. Returns a test of whether a position is the
 * current one in any of their games over days.
 */
async function permit(
  gameType: GameType,
  { start, moves }: Study,
  isSignedIn: boolean,
  unlessScoring: boolean,
): Promise<(position: unknown) => boolean> {
  let { games } = keptOpenGames();
  if (isSignedIn && (await serverAnswers())) {
    // The last move is left off, because a finished position needs no permission.
    await call('POST /analysis/permit', {
      body: { gameType, start, moves: moves.slice(0, -1), unlessScoring },
    });
    ({ games } = await call('GET /games/open'));
  }
  const game = rulesOf(gameType);
  const keys = games
    .filter((open) => open.gameType === gameType && open.status === 'playing')
    .map(({ position }) => positionKey(game, position));
  return (position) => keys.length > 0 && keys.includes(positionKey(game, position));
}

/** Reviews a line in this browser's worker. With `mayUnscore`, a retry accepts that an open game will earn no points. */
export function useLineReview(
  gameType: GameType,
  study: Study,
): State & { retry: (mayUnscore: boolean) => void } {
  const userId = useUser()?.id;
  const [state, setState] = useState<State>({});
  const [attempt, setAttempt] = useState({ mayUnscore: false });

  useEffect(() => {
    const wanted = new AbortController();
    const show = (next: State): void => {
      if (!wanted.signal.aborted) setState(next);
    };
    async function work(): Promise<void> {
      const [isInPlay, [{ engine }, { reviewLine }]] = await Promise.all([
        permit(gameType, study, userId !== undefined, !attempt.mayUnscore),
        Promise.all([import('../../offline'), import('../../../review/line')]).catch(() => {
          throw new EngineRefusal('missing_file');
        }),
      ]);
      const adviser = engine.adviserFor(gameType, wanted.signal);
      show({
        review: await reviewLine(rulesOf(gameType), adviser, study, isInPlay, (progress) =>
          show({ progress }),
        ),
      });
    }
    work().catch((error: unknown) => show({ error }));
    return () => wanted.abort();
  }, [gameType, study, userId, attempt]);

  return {
    ...state,
    retry(mayUnscore) {
      setState({});
      setAttempt({ mayUnscore });
    },
  };
}
