import { useEffect, useEffectEvent, useState } from 'react';
import { isOnline } from '../../lib/network';
import { useUser } from '../../lib/session';
import { useStore } from '../../lib/store';

/** A question waits this many milliseconds, so that positions that are only stepped through are not analysed. */
const DEBOUNCE = 120;

export interface Asking<T> {
  /** This may be called many times, as the answer improves. */
  show: (answer: T) => void;
  signal: AbortSignal;
  isSignedIn: boolean;
  unlessScoring: boolean;
  /** This is the answer so far, if the player has asked for more. */
  earlier?: T;
}

export interface Answer<T> {
  answer?: T;
  error?: unknown;
  /** Asks again. With `mayUnscore`, the player accepts that a game in progress will earn no points. */
  retry: (mayUnscore?: boolean) => void;
  askForMore: () => void;
}

/** Asks an engine whenever `question` changes, and drops any late answer to another. A null question asks nothing. */
export function useAnswer<T>(question: string | null, ask: (asking: Asking<T>) => Promise<void>): Answer<T> {
  const userId = useUser()?.id;
  const online = useStore(isOnline);
  const [known, setKnown] = useState<{ question: string; answer?: T; error?: unknown }>();
  const [attempt, setAttempt] = useState<{ question?: string | null; mayUnscore?: boolean; earlier?: T }>({});
  // Consent is for one position, and is not held over until the player comes back to it.
  if (attempt.question && attempt.question !== question) setAttempt({});
  const askLatest = useEffectEvent(ask);

  useEffect(() => {
    if (!question) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const settle = (news: { answer?: T; error?: unknown }): void => {
      if (!signal.aborted) setKnown({ question, ...news });
    };
    const asking: Asking<T> = {
      show: (answer) => settle({ answer }),
      signal,
      isSignedIn: userId !== undefined,
      unlessScoring: !attempt.mayUnscore,
      earlier: attempt.earlier,
    };
    const timer = setTimeout(
      () => void askLatest(asking).catch((error: unknown) => settle({ error })),
      DEBOUNCE,
    );
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [question, attempt, userId, online]);

  const current = known?.question === question ? known : undefined;
  return {
    ...current,
    retry(mayUnscore) {
      setKnown(undefined);
      setAttempt({ question, mayUnscore });
    },
    askForMore: () => setAttempt({ question, earlier: current?.answer }),
  };
}
