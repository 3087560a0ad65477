import { GAME_TYPES } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';

/** Reads a class's `open_games`. Null means that every game is open. */
export function openGamesIn(stored: string | null): GameType[] | null {
  if (stored === null) return null;
  const open = JSON.parse(stored) as string[];
  return GAME_TYPES.filter((type) => open.includes(type));
}
