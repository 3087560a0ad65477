import { useEffect } from 'react';
import type { GameType } from '../../games/catalog';
import type { Options } from '../../games/game';
import { SECOND } from '../../protocol/constants';
import { usualOptions } from '../lib/choices';

/** A page's own files and first requests go first. */
const HEAD_START = SECOND;

async function prepare(gameType: GameType, wanted: Options): Promise<void> {
  const { runInWorker } = await import('.');
  await runInWorker({
    to: 'keepFiles',
    gameType,
    optionValues: Object.values(usualOptions(gameType, wanted) ?? {}),
  });
}

/** Once the page is idle, this starts the worker and fetches the game's book, dictionary or network, ready for a lost connection. */
export function useOfflineFiles(gameType: GameType | undefined, options?: Options): void {
  const { language, variant } = options ?? {};
  useEffect(() => {
    if (!gameType) return;
    // A failure is met again, and shown, by whatever needs the files.
    const start = (): void =>
      void prepare(gameType, { ...(language && { language }), ...(variant && { variant }) }).catch(
        () => undefined,
      );
    // Safari has no idle callback. The timer outlives the page, since the game has been opened however briefly.
    setTimeout(
      () => ('requestIdleCallback' in window ? requestIdleCallback(start, { timeout: SECOND }) : start()),
      HEAD_START,
    );
  }, [gameType, language, variant]);
}
