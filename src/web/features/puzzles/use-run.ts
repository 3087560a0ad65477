// The page goes on without waiting for the server. Each request carries every answer that is not confirmed yet, so a
// lost one costs nothing.
import { useState } from 'react';
import type { GameType } from '../../../games/catalog';
import { SECOND } from '../../../protocol/constants';
import type { RunProgress, RunState } from '../../../protocol/http';
import { call, isApiError } from '../../lib/api';
import { savedForTab } from '../../lib/storage';
import { useCountdown, useDelay } from '../../lib/timers';

const SEND_AGAIN_AFTER = 1.5 * SECOND;

export interface RunInHand {
  progress: RunProgress;
  /** These are all the player's answers, with those that the server has not judged yet. */
  moves: unknown[];
  /** The clock stands still once the run has stopped. */
  seconds: number;
  /** The player can give no more answers, though the server may not have said so yet. */
  isStopped: boolean;
  /** A request has gone unanswered. */
  isWaiting: boolean;
  answer: (move: unknown) => void;
  end: () => void;
}

const isAhead = (reply: RunProgress, known: RunProgress): boolean =>
  !known.isOver && (reply.isOver || reply.answers.length > known.answers.length);

/** The tab keeps the answers too, so that a reload loses none that were on their way. */
export function useRun(gameType: GameType, run: RunState, since: number, onReplaced: () => void): RunInHand {
  const key = `local:run:${gameType}` as const;
  const [progress, setProgress] = useState<RunProgress>(run);
  const [given, setGiven] = useState(() => {
    const kept = savedForTab.getJson(key) as { id: string; moves: unknown[] } | null;
    return kept?.id === run.id ? kept.moves : [];
  });
  const [isEnded, setEnded] = useState(false);
  const [repeats, setRepeats] = useState(0);
  const seconds = useCountdown(run.timeLeft, since)!;
  const judged = progress.answers.map(({ move }) => move);
  const moves = [...judged, ...given.slice(judged.length)];
  const isStopped = isEnded || seconds === 0 || moves.length >= run.puzzles.length || progress.isOver;
  const [finalSeconds, setFinalSeconds] = useState<number>();
  if (isStopped && finalSeconds === undefined) setFinalSeconds(seconds);

  function send(all: unknown[], ends: boolean): void {
    const body = { id: run.id, from: judged.length, moves: all.slice(judged.length), ends };
    call('POST /puzzle-run/answers', { query: { gameType }, body }).then(
      (reply) => {
        setProgress((known) => (isAhead(reply, known) ? reply : known));
        setRepeats(0);
      },
      (error: unknown) => isApiError(error, 'NOT_FOUND') && onReplaced(),
    );
  }

  const isUnsettled = !progress.isOver && (isStopped || moves.length > judged.length);
  useDelay(
    isUnsettled ? SEND_AGAIN_AFTER : null,
    () => {
      setRepeats(repeats + 1);
      send(moves, isStopped);
    },
    `${repeats} ${judged.length}`,
  );
  useDelay(seconds === 0 && !progress.isOver ? 0 : null, () => send(moves, true));

  return {
    progress,
    moves,
    seconds: finalSeconds ?? seconds,
    isStopped,
    isWaiting: isUnsettled && repeats > 1,
    answer(move) {
      const all = [...moves, move];
      setGiven(all);
      savedForTab.set(key, JSON.stringify({ id: run.id, moves: all }));
      send(all, false);
    },
    end() {
      setEnded(true);
      send(moves, true);
    },
  };
}
