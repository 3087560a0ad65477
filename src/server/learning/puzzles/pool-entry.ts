import { games } from '../../../games';
import type { GameType } from '../../../games';
import type { Puzzle } from '../../../games/bot';
import type { PuzzleKind } from '../../../games/game';
import { replay, usualStart } from '../../../games/moves';

/** This is one line of a file in `pools/`, which `npm run puzzles` writes. */
export interface PoolEntry extends Pick<Puzzle, 'line' | 'sequel' | 'goal' | 'theme'> {
  /** Eight hexadecimal digits name the puzzle in the database. No player is ever sent them. */
  key: string;
  /** This is the first rating, which is an estimate. */
  rating: number;
  kind?: PuzzleKind;
  /** If this position is given, `opening` is the opponent's error in it. Otherwise `opening` begins the game. */
  from?: unknown;
  opening: unknown[];
}

export function puzzleOf(
  gameType: GameType,
  { from, opening, line, sequel, goal, theme }: PoolEntry,
): Puzzle {
  const game = games[gameType];
  const start = replay(game, from ?? usualStart(game), opening);
  const leadUp = from === undefined ? undefined : { position: from, move: opening[0] };
  return { start, line, sequel, goal, theme, leadUp };
}
