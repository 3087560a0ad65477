import { PUZZLE_GAMES } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Today } from '../../protocol/http';
import { DAILY_PAGES } from '../lib/daily-pages';

export interface Challenge {
  gameType: GameType;
  path: string;
  status: 'open' | 'solved' | 'shown';
  /** The words found in the grid, in whichever language has more. */
  words?: { found: number; goal: number };
}

/** Lists the day's challenges. They are all open until the server has said otherwise. */
export function challengesOf(today: Today | undefined): Challenge[] {
  const [words] = today?.grids.toSorted((a, b) => b.found - a.found) ?? [];
  return [
    ...PUZZLE_GAMES.map((gameType) => ({
      gameType,
      path: '/puzzles',
      status: today?.puzzles.find((each) => each.gameType === gameType)?.status ?? 'open',
    })),
    {
      gameType: 'words',
      path: words?.found ? `${DAILY_PAGES.words}/${words.language}` : DAILY_PAGES.words!,
      status: words && words.found >= words.goal ? 'solved' : 'open',
      words,
    },
  ];
}
