import { GAME_TYPES, catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { BadgeProgress } from '../../protocol/badges';

/** A win at the medium level gives this many points. */
const USUAL_POINTS = 3;
/** One win on hard is taken to be as much work as this many easier ones. */
const HARD_WIN = 8;

export interface Suggestion extends BadgeProgress {
  /** The game in which it is earned, if only one will do. */
  gameType?: GameType;
}

/** Returns nothing for a badge that takes a loss or other people, or that no game of this site gives. */
function withWinsLeft(badge: BadgeProgress): (Suggestion & { winsLeft: number })[] {
  const { type, current, goal } = badge;
  const left = goal - current;
  if (type === 'firstWin' || type === 'winStreak') return [{ ...badge, winsLeft: left }];
  if (type === 'highScore') return [{ ...badge, winsLeft: left / USUAL_POINTS }];
  return GAME_TYPES.flatMap((gameType) => {
    const { master, hardWin } = catalog[gameType].badges;
    if (type === master) return [{ ...badge, gameType, winsLeft: left }];
    return type === hardWin ? [{ ...badge, gameType, winsLeft: left * HARD_WIN }] : [];
  });
}

/**
 * Picks the nearest badge that a guest or a member can earn now, against the computer. The daily limit never
 * stands in the way, because each of these takes fewer wins than it allows.
 */
export function suggestBadge(
  toEarn: readonly BadgeProgress[],
  games: readonly GameType[] = GAME_TYPES,
): Suggestion | undefined {
  return toEarn
    .filter(({ current, goal }) => current < goal)
    .flatMap(withWinsLeft)
    .filter(({ gameType }) => !gameType || games.includes(gameType))
    .toSorted((a, b) => a.winsLeft - b.winsLeft)[0];
}
