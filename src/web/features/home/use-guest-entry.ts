import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isApiError } from '../../lib/api';
import { becomeGuest } from '../../lib/become-guest';
import { describeFailure } from '../../lib/failure';
import { useLanguage } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import type { NavigationState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useSettings } from '../../lib/site';

/** A phone can have a signal and no data. After this many milliseconds the page opens, and finds out for itself. */
const PATIENCE = 5000;

export interface GuestEntry {
  /** Makes the visitor a guest, and opens this page. */
  enter: (path: string, state?: NavigationState) => void;
  /** This is the page that is waiting for the guest to be made. */
  pendingPath?: string;
  problem?: string;
}

export function useGuestEntry(): GuestEntry {
  const { t } = useTranslation();
  const language = useLanguage();
  const navigate = useNavigate();
  const { allowsGuests } = useSettings();
  const [pendingPath, setPendingPath] = useState<string>();
  const [problem, setProblem] = useState<string>();

  async function enter(path: string, state: NavigationState = {}): Promise<void> {
    if (pendingPath) return;
    setPendingPath(path);
    try {
      // On a site without guests, the page itself asks for a login.
      if (allowsGuests)
        await Promise.race([becomeGuest(t, language), new Promise((go) => setTimeout(go, PATIENCE))]);
    } catch (error) {
      // With no connection the visitor goes on all the same, to play offline.
      if (!isApiError(error, 'NETWORK')) {
        setProblem(describeFailure(t, error, t('crash')).join(' '));
        setPendingPath(undefined);
        return;
      }
    }
    await navigate(path, withState(state));
  }

  return { enter: (path, state) => void enter(path, state), pendingPath, problem };
}
