import type { GameType } from '../../../games/catalog';
import type { Analysis } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import { call, isApiError } from '../../lib/api';
import { serverAnswers } from '../../lib/reach';
import type { PlayedFrom } from '../../table/played';
import { browserEngineFor } from './browser-engine';
import { useAnswer } from './use-answer';
import type { Answer, Asking } from './use-answer';

/** The server advises only those who are signed in. */
export type Solution = Analysis & { needsLogin?: true };

async function askServer(body: object, asking: Asking<Solution>): Promise<void> {
  const analysis = await call('POST /analysis', { body });
  asking.show(analysis);
  if (analysis.isWorking && !asking.signal.aborted) await askServer(body, asking);
}

async function askWorker(
  gameType: GameType,
  position: unknown,
  { show, signal }: Asking<Solution>,
): Promise<void> {
  const { analyse, engine } = await browserEngineFor(gameType, position);
  const onPartial = (partial: Analysis): void => show({ ...partial, isWorking: true });
  show(await analyse(rulesOf(gameType), engine.adviserFor(gameType, signal), position, onPartial));
}

/**
 * Analyses a position of a solved game. Null asks nothing. The server is asked if it can be reached, and
 * otherwise this browser's worker.
 */
export function useAnalysis(gameType: GameType, played: PlayedFrom | null): Answer<Solution> {
  return useAnswer<Solution>(played && JSON.stringify([gameType, played]), async (asking) => {
    const { start, moves, position } = played!;
    if (!(await serverAnswers())) return askWorker(gameType, position, asking);
    if (!asking.isSignedIn) return asking.show({ needsLogin: true });
    try {
      await askServer({ gameType, start, moves, unlessScoring: asking.unlessScoring }, asking);
    } catch (error) {
      if (!isApiError(error, 'NETWORK')) throw error;
      await askWorker(gameType, position, asking);
    }
  });
}
