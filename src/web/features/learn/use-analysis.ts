import { useEffect, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import type { Analysis } from '../../../protocol/http';
import { call } from '../../lib/api';
import type { Study } from '../../table/analysis-link';

/**
 * The request waits this many milliseconds, so that positions that are only stepped through are not analysed.
 */
const DEBOUNCE = 120;

interface Answer {
  analysis?: Analysis;
  error?: unknown;
  /** Asks again. With `mayUnscore`, the player accepts that a game in progress will earn no points. */
  retry: (mayUnscore?: boolean) => void;
}

/** Analyses the position on show, and drops any late answer about another. A null study asks nothing. */
export function useAnalysis(gameType: GameType, study: Study | null): Answer {
  const question = study && JSON.stringify({ gameType, ...study });
  const [known, setKnown] = useState<{ question: string; analysis?: Analysis; error?: unknown }>();
  const [attempt, setAttempt] = useState<{ question?: string | null }>({});

  useEffect(() => {
    if (!question) return;
    let isWanted = true;
    const body = { ...(JSON.parse(question) as object), unlessScoring: attempt.question !== question };
    async function ask(about: string): Promise<void> {
      const answer = await call('POST /analysis', { body }).then(
        (analysis) => ({ analysis }),
        (error: unknown) => ({ analysis: undefined, error }),
      );
      if (!isWanted) return;
      setKnown({ question: about, ...answer });
      if (answer.analysis?.isWorking) await ask(about);
    }
    const timer = setTimeout(() => void ask(question), DEBOUNCE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, attempt]);

  return {
    ...(known?.question === question && known),
    retry(mayUnscore) {
      setKnown(undefined);
      setAttempt(mayUnscore ? { question } : {});
    },
  };
}
