import type { Estimate } from '../../../games/bot';
import type { GameType } from '../../../games/catalog';
import { rulesOf } from '../../boards';
import { call, isApiError } from '../../lib/api';
import { serverAnswers } from '../../lib/reach';
import { isTabVisible } from '../../lib/visibility';
import { browserEngineFor } from './browser-engine';
import { deepen } from './deepen';
import type { Lines } from './deepen';
import { useAnswer } from './use-answer';
import type { Answer } from './use-answer';

/** The server applies the rules of fair play, as it does to its own engine. With no connection the browser's apply. */
async function askPermit(body: object): Promise<void> {
  if (!(await serverAnswers())) return;
  await call('POST /analysis/permit', { body }).catch((error: unknown) => {
    if (!isApiError(error, 'NETWORK')) throw error;
  });
}

const whenTabIsVisible = (): Promise<void> =>
  new Promise((resolve) => {
    if (isTabVisible.get()) return resolve();
    const unsubscribe = isTabVisible.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });

/** Runs this browser's engine on a position. Null asks nothing. */
export function useLines(gameType: GameType, position: unknown): Answer<Lines> {
  const question = position === null ? null : JSON.stringify([gameType, position]);
  return useAnswer<Lines>(question, async ({ show, signal, isSignedIn, unlessScoring, earlier }) => {
    const [{ engine }] = await Promise.all([
      browserEngineFor(gameType, position),
      isSignedIn && askPermit({ gameType, start: position, unlessScoring }),
    ]);
    await deepen({
      search: (limits, sliceMs) =>
        engine.askOnce({ to: 'search', gameType, position, limits }, sliceMs, signal) as Promise<
          Estimate | undefined
        >,
      legalMoves: rulesOf(gameType).legalMoves(position).length,
      whenWanted: whenTabIsVisible,
      show,
      earlier,
    });
  });
}
