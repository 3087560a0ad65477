import { useLocation } from 'react-router';
import type { Level } from '../../games/game';
import type { PuzzleKind } from '../../protocol/constants';
import type { Retry } from '../../protocol/room';

/** What one page may hand the next. It survives a reload, and never shows in the address. */
export interface NavigationState {
  /** The page that asked for a login. */
  from?: string;
  email?: string;
  mail?: 'confirm' | 'reset';
  confirmationLink?: string;
  token?: string;
  step?: 'computer' | 'online';
  roomMode?: 'random' | 'create' | 'join';
  difficulty?: Level;
  computerStarts?: boolean;
  retryOf?: Retry;
  /** Where a replay stands. */
  ply?: number;
  puzzle?: PuzzleKind;
  player?: { id: string; name: string } | null;
  roomId?: string;
}

export const useNavigationState = (): NavigationState =>
  (useLocation().state as NavigationState | null) ?? {};

export const withState = (state: NavigationState): { state: NavigationState } => ({ state });
