// Each game has its own series of puzzles of each kind, and a player their own record in each.
import { DEFAULT_GAME } from '../../../games';
import type { GameType } from '../../../games';
import type { PuzzleKind } from '../../../games/game';

export interface Series {
  gameType: GameType;
  kind: PuzzleKind;
}

/** The default game's names have no ending, as they are stored and shared that way. */
export const inGame = (name: string, gameType: GameType): string =>
  gameType === DEFAULT_GAME ? name : `${name}-${gameType}`;

export const nameOf = ({ kind, gameType }: Series): string => inGame(kind, gameType);

export const isDailyOf = (day: string, { id, gameType }: { id: string; gameType: GameType }): boolean =>
  id === inGame(day, gameType);

/** A daily puzzle's id begins with its date. */
export const dayOf = (id: string): string => id.slice(0, 10);
