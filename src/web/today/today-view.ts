// These functions work out what can truthfully be said about today from what the browser has kept.
import { PUZZLE_GAMES } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { DAY } from '../../protocol/constants';
import type { Today } from '../../protocol/http';
import { DAILY_PAGES } from '../lib/daily-pages';
import { isCurrent, keptDaily } from './kept';
import type { Kept, KeptForPlayer } from './kept';

export interface Challenge {
  gameType: GameType;
  path: string;
  /** `unsent` is solved but not yet counted, and `unavailable` cannot be played without a network. */
  status: 'open' | 'solved' | 'shown' | 'unsent' | 'unavailable';
  /** The words found in the grid, in whichever language has more. */
  words?: { found: number; goal: number };
}

export interface TodayView {
  challenges: Challenge[];
  /** It is missing while only the server can tell. */
  streak?: Pick<Today, 'streak' | 'bestStreak' | 'isCounted'>;
  nextIn?: number;
  /** Why a daily that was solved offline has not counted. */
  notCounted?: 'unsent' | 'late' | 'shown';
}

function puzzleStatus(stored: Kept, own: KeptForPlayer, gameType: GameType): Challenge['status'] {
  const listed = isCurrent(own.today)
    ? own.today.puzzles.find((each) => each.gameType === gameType)
    : undefined;
  if (listed && listed.status !== 'open') return listed.status;
  const attempt = own.dailies?.[gameType];
  if (!attempt || attempt.id !== keptDaily(stored, gameType)?.id) return 'open';
  return attempt.isUnsent && attempt.status === 'solved' ? 'unsent' : attempt.status;
}

function challengesOf(stored: Kept, own: KeptForPlayer, isOnline: boolean): Challenge[] {
  const puzzles = PUZZLE_GAMES.map((gameType): Challenge => {
    const status = puzzleStatus(stored, own, gameType);
    const isMissing = status === 'open' && !isOnline && !keptDaily(stored, gameType);
    return { gameType, path: '/puzzles', status: isMissing ? 'unavailable' : status };
  });
  const [words] = isCurrent(own.today) ? own.today.grids.toSorted((a, b) => b.found - a.found) : [];
  const grid: Challenge = {
    gameType: 'words',
    path: words?.found ? `${DAILY_PAGES.words}/${words.language}` : DAILY_PAGES.words!,
    status: words && words.found >= words.goal ? 'solved' : isOnline ? 'open' : 'unavailable',
    words,
  };
  return [...puzzles, grid];
}

/** A streak that had yesterday in it is alive today. An older one may have gone on from another device. */
function streakOf({ today }: KeptForPlayer): TodayView['streak'] {
  if (!today) return undefined;
  const { streak, bestStreak, isCounted, endsAt } = today;
  if (Date.now() < endsAt) return { streak, bestStreak, isCounted };
  return isCounted && Date.now() < endsAt + DAY ? { streak, bestStreak, isCounted: false } : undefined;
}

export function viewOfToday(stored: Kept, own: KeptForPlayer, isOnline: boolean): TodayView {
  const challenges = challengesOf(stored, own, isOnline);
  const streak = streakOf(own);
  const endsAt = [own.today, stored.daily].find(isCurrent)?.endsAt;
  const refused = own.refused && Date.now() < own.refused.at + DAY ? own.refused.reason : undefined;
  const hasUnsent = challenges.some(({ status }) => status === 'unsent');
  return {
    challenges,
    streak,
    nextIn: endsAt && endsAt - Date.now(),
    notCounted: streak?.isCounted ? undefined : hasUnsent ? 'unsent' : refused,
  };
}
