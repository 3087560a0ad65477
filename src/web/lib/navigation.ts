import { useLocation } from 'react-router';
import type { Level } from '../../games/game';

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
  player?: { id: string; name: string } | null;
  roomId?: string;
}

export const useNavigationState = (): NavigationState =>
  (useLocation().state as NavigationState | null) ?? {};

export const withState = (state: NavigationState): { state: NavigationState } => ({ state });
