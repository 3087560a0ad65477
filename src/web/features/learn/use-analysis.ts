import { useEffect, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import { replay } from '../../../games/moves';
import type { Analysis } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import { call, isApiError } from '../../lib/api';
import { EngineRefusal } from '../../lib/engine-lock';
import { isOnline } from '../../lib/network';
import { serverAnswers } from '../../lib/reach';
import { useUser } from '../../lib/session';
import { useStore } from '../../lib/store';
import type { Study } from '../../table/analysis-link';

/**
 * The request waits this many milliseconds, so that positions that are only stepped through are not analysed.
 */
const DEBOUNCE = 120;

type Question = Study & { gameType: GameType };

interface Answer {
  analysis?: Analysis;
  error?: unknown;
  /** The server advises only those who are signed in. */
  needsLogin?: true;
  /** Asks again. With `mayUnscore`, the player accepts that a game in progress will earn no points. */
  retry: (mayUnscore?: boolean) => void;
}

type OnAnalysis = (analysis: Analysis) => void;

async function askServer(body: object, onAnalysis: OnAnalysis, signal: AbortSignal): Promise<void> {
  const analysis = await call('POST /analysis', { body });
  onAnalysis(analysis);
  if (analysis.isWorking && !signal.aborted) await askServer(body, onAnalysis, signal);
}

async function askWorker(
  { gameType, start, moves }: Question,
  onAnalysis: OnAnalysis,
  signal: AbortSignal,
): Promise<void> {
  const { analyse, engine, refuseIfInPlay } = await import('../../offline').catch(() => {
    throw new EngineRefusal('missing_file');
  });
  const game = rulesOf(gameType);
  const position = replay(game, start, moves);
  refuseIfInPlay(game, gameType, position);
  const onPartial: OnAnalysis = (partial) => onAnalysis({ ...partial, isWorking: true });
  onAnalysis(await analyse(game, engine.adviserFor(gameType, signal), position, onPartial));
}

/**
 * Analyses the position on show, and drops any late answer about another. A null study asks nothing. The server is
 * asked if it can be reached, and otherwise this browser's worker.
 */
export function useAnalysis(gameType: GameType, study: Study | null): Answer {
  const userId = useUser()?.id;
  const online = useStore(isOnline);
  const question = study && JSON.stringify({ gameType, ...study });
  const [known, setKnown] = useState<{ question: string } & Omit<Answer, 'retry'>>();
  const [attempt, setAttempt] = useState<{ question?: string | null }>({});

  useEffect(() => {
    if (!question) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const asked = JSON.parse(question) as Question;
    const show = (answer: Omit<Answer, 'retry'>): void => {
      if (!signal.aborted) setKnown({ question, ...answer });
    };
    const onAnalysis: OnAnalysis = (analysis) => show({ analysis });

    async function ask(): Promise<void> {
      if (!(await serverAnswers())) return askWorker(asked, onAnalysis, signal);
      if (!userId) return show({ needsLogin: true });
      try {
        await askServer({ ...asked, unlessScoring: attempt.question !== question }, onAnalysis, signal);
      } catch (error) {
        if (!isApiError(error, 'NETWORK')) throw error;
        await askWorker(asked, onAnalysis, signal);
      }
    }
    const timer = setTimeout(() => void ask().catch((error: unknown) => show({ error })), DEBOUNCE);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [question, attempt, userId, online]);

  return {
    ...(known?.question === question && known),
    retry(mayUnscore) {
      setKnown(undefined);
      setAttempt(mayUnscore ? { question } : {});
    },
  };
}
