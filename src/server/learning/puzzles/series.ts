// Each game has its own series of puzzles of each kind, and a player has their own record in each series.
import type { GameType } from '../../../games';
import type { SeriesKind } from '../../../games/game';

export interface Series {
  gameType: GameType;
  kind: SeriesKind;
}

export const dailyIdOf = (day: string, gameType: GameType): string => `${day}-${gameType}`;

/** A daily puzzle's id begins with its date, and no other puzzle's id does. */
export const dayOf = (id: string): string => id.slice(0, 10);
