import { useEffect, useState } from 'react';
import type { GameType } from '../../../games/catalog';
import type { Analysis } from '../../../protocol/http';
import { call } from '../../lib/api';
import type { Study } from '../../table/analysis-link';

/** Positions that are only stepped through are not asked about. */
const SETTLING = 120;

interface Answer {
  analysis?: Analysis;
  error?: unknown;
  /** Asks again, if need be at the cost of an open game's points. */
  retry: (mayUnscore?: boolean) => void;
}

/** Only ever about the position on show: an answer about another is dropped. Null asks nothing. */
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
    const timer = setTimeout(() => void ask(question), SETTLING);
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
