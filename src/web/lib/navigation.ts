import { useState } from 'react';
import type { GameType } from '../../games/catalog';
import type { Opponent, SeriesKind } from '../../games/game';
import type { LeaderboardPeriod } from '../../protocol/constants';
import type { Retry } from '../../protocol/room';
import type { Search } from './choices';
import { useNavigate } from './page-visit';
import { useLocation } from './router';
import { useDelay } from './timers';

export interface LeaderboardView {
  period: LeaderboardPeriod;
  isFriendsOnly: boolean;
  gameType: GameType;
  showsRatings: boolean;
}

export type MenuStep = 'computer' | 'random' | 'create';

/** What one page may hand the next. It survives a reload, and never shows in the address. */
export interface NavigationState {
  /** The page that asked for a login. */
  from?: string;
  email?: string;
  mail?: 'confirm' | 'reset';
  /** That mail was not sent just now. */
  isEarlier?: true;
  confirmationLink?: string;
  token?: string;
  step?: MenuStep;
  opponent?: Opponent;
  computerStarts?: boolean;
  retryOf?: Retry;
  /** What the player is waiting for while they play the computer. */
  search?: Search;
  /** The online board has just taken the place of the computer's. */
  fromComputer?: true;
  /** The request that made the sign-up, which lets its sender ask what became of the mail. */
  requestId?: string;
  /** A guest who has signed up wants the form again. */
  isAnotherAddress?: true;
  leaderboard?: LeaderboardView;
  /** Where a replay stands. */
  ply?: number;
  /** The exercise that a lesson has reached. */
  exercise?: number;
  /** The page of the list of your games. */
  page?: number;
  adminTab?: 'reports' | 'players' | 'site' | 'settings' | 'words' | 'log';
  /** What an admin has searched for. */
  sought?: string;
  puzzle?: SeriesKind | 'run';
  puzzleGame?: GameType;
  player?: { id: string; name: string } | null;
  roomId?: string;
  /** The game that a match is expected to be of, before it has been read. */
  gameType?: GameType;
}

export const useNavigationState = (): NavigationState =>
  (useLocation().state as NavigationState | undefined) ?? {};

export const withState = (state: NavigationState): { state: NavigationState } => ({ state });

/** Browsers limit how often a history entry may be rewritten, and a slider can change sixty times a second. */
const SETTLING = 150;

/** State that Back and a reload find as it was left, because it is kept in the history entry. */
export function useEntryState<Key extends keyof NavigationState>(
  key: Key,
  initial: NonNullable<NavigationState[Key]>,
): [typeof initial, (value: typeof initial) => void] {
  const navigate = useNavigate();
  const state = useNavigationState();
  const { pathname, search } = useLocation();
  const [value, setValue] = useState<typeof initial>(state[key] ?? initial);
  useDelay(
    value === (state[key] ?? initial) ? null : SETTLING,
    () => navigate(pathname + search, { replace: true, ...withState({ ...state, [key]: value }) }),
    value,
  );
  return [value, setValue];
}
