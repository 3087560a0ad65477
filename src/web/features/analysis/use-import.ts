import { useEffect, useRef, useState } from 'react';
import { findGames } from '../../../games/chess/import/find-games';
import type { FoundGame } from '../../../games/chess/import/find-games';
import { readGame } from '../../../games/chess/import/read-game';
import type { ImportedGame, Unplayable } from '../../../games/chess/import/read-game';
import { MOST_BYTES, decodeFile } from '../../../games/chess/import/source';
import type { Pause } from '../../../games/chess/import/source';

/** A text field that holds more than this many characters makes the page slow. */
export const LONGEST_EDITABLE = 50_000;
/** The importer hands the page back after this many milliseconds of work. */
const LONGEST_STRETCH = 25;

export interface Progress {
  isBusy?: boolean;
  /** These are the games to choose from, if there are several. */
  games?: FoundGame[];
  refusal?: Unplayable | { kind: 'tooLarge' | 'nothing' | 'unopened'; text?: undefined };
  /** This game has a problem, and the player may still open it. */
  flawed?: ImportedGame;
}

interface Import extends Progress {
  text: string;
  edit: (text: string) => void;
  read: (source: string | File) => void;
  choose: (game: FoundGame) => void;
}

function pauseUnless(signal: AbortSignal): Pause {
  let resumedAt = performance.now();
  return async () => {
    if (performance.now() - resumedAt < LONGEST_STRETCH) return;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    resumedAt = performance.now();
  };
}

const isTooLarge = (source: string | File): boolean =>
  typeof source === 'string'
    ? source.length > MOST_BYTES || new Blob([source]).size > MOST_BYTES
    : source.size > MOST_BYTES;

export function useImport(onImported: (game: ImportedGame) => void): Import {
  const [text, setText] = useState('');
  const [progress, setProgress] = useState<Progress>({});
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  /** Newer work, or closing the dialog, drops what is under way. */
  async function run(
    work: (pause: Pause) => Promise<Progress & { game?: ImportedGame }>,
    games?: FoundGame[],
  ): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress({ games, isBusy: true });
    const { game, ...outcome } = await work(pauseUnless(signal)).catch(() => ({
      game: undefined,
      refusal: { kind: 'unopened' as const },
    }));
    if (signal.aborted) return;
    if (game) onImported(game);
    else setProgress({ games, ...outcome });
  }

  async function open(found: FoundGame, pause: Pause): Promise<Progress & { game?: ImportedGame }> {
    const game = await readGame(found, pause);
    if ('kind' in game) return { refusal: game };
    return game.problem ? { flawed: game } : { game };
  }

  return {
    ...progress,
    text,
    edit(edited) {
      running.current?.abort();
      setText(edited);
      setProgress({});
    },
    read: (source) =>
      void run(async (pause) => {
        if (isTooLarge(source)) return { refusal: { kind: 'tooLarge' } };
        const whole =
          typeof source === 'string' ? source : decodeFile(new Uint8Array(await source.arrayBuffer()));
        if (whole.length <= LONGEST_EDITABLE) setText(whole);
        const games = await findGames(whole, pause);
        if (games.length === 0) return { refusal: { kind: 'nothing' } };
        return games.length > 1 ? { games } : open(games[0]!, pause);
      }),
    choose: (game) => void run((pause) => open(game, pause), progress.games),
  };
}
