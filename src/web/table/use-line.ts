import { useRef, useState } from 'react';
import type { GameType } from '../../games/catalog';
import { playOn } from '../../games/moves';
import { rulesOf } from '../boards';
import { call } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { useDelay } from '../lib/timers';
import { toast } from '../ui/toasts';
import { useConsent } from './confirm-help';
import type { PlayedFrom } from './played';

const BEAT = 900;

export interface Line {
  isOn: boolean;
  isLoading: boolean;
  /** The game with as much of the line as has been shown. */
  after: (played: PlayedFrom) => PlayedFrom;
  /** Plays `first`, then best play by both sides, for at most `most` moves in all. */
  show: (position: unknown, first: unknown, most?: number) => void;
  stop: () => void;
}

/** Finds the best play after `first`. It gives null if there is nothing to show, and undefined to leave it to the server. */
export type FindLine = (start: unknown, first: unknown) => Promise<{ line: unknown[] } | null> | undefined;

/**
 * A line that is played out on the board, a move at a time, without becoming part of the game. The server finds
 * it, unless `findLine` is given.
 */
export function useLine(gameType: GameType, findLine?: FindLine): Line {
  const { t } = useTranslation();
  const withConsent = useConsent();
  const [line, setLine] = useState<{ moves: unknown[]; shown: number } | null>(null);
  const [isLoading, setLoading] = useState(false);
  const wanted = useRef<object>(null);
  useDelay(
    line && line.shown < line.moves.length ? BEAT : null,
    () => setLine({ ...line!, shown: line!.shown + 1 }),
    line,
  );

  async function show(start: unknown, first: unknown, most = Infinity): Promise<void> {
    const request = (wanted.current = {});
    setLoading(true);
    try {
      const answer = await (findLine?.(start, first) ??
        withConsent((unlessScoring) =>
          call('POST /analysis/line', { body: { gameType, start, moves: [first], unlessScoring } }),
        ));
      if (answer && wanted.current === request)
        setLine({ moves: [first, ...answer.line].slice(0, most), shown: 1 });
    } catch (error) {
      toast(describeFailure(t, error, t('crash')).join(' '), 'bad');
    }
    setLoading(false);
  }

  return {
    isOn: line !== null,
    isLoading,
    after: (played) =>
      (line?.moves.slice(0, line.shown) ?? []).reduce<PlayedFrom>(
        (sofar, move) => ({ ...sofar, ...playOn(rulesOf(gameType), sofar, move) }),
        played,
      ),
    show(...asked) {
      if (!isLoading) void show(...asked);
    },
    stop() {
      wanted.current = null;
      setLine(null);
    },
  };
}
