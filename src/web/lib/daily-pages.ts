import type { GameType } from '../../games/catalog';

/** Games whose daily challenge is not a puzzle, and so has a page of its own. */
export const DAILY_PAGES: Partial<Record<GameType, string>> = { words: '/daily-grid' };
