import { useState } from 'react';
import { apiUrl } from '../../lib/api';
import { becomeGuest } from '../../lib/become-guest';
import { describeFailure } from '../../lib/failure';
import { fetchWithin } from '../../lib/http';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { useSettings } from '../../lib/site';

/** A phone can have a signal and no data. After this many milliseconds the server is asked whether it is there at all. */
const PATIENCE = 3000;

/** Waits for the request, unless the server turns out to be out of reach. The visitor then goes on, to play offline. */
async function unlessCutOff(request: Promise<void>): Promise<void> {
  const patience = new Promise<false>((resolve) => setTimeout(resolve, PATIENCE, false));
  if (await Promise.race([request.then(() => true), patience]).catch(() => false)) return;
  const health = await fetchWithin(PATIENCE, apiUrl('/health')).catch(() => null);
  if (health?.ok) await request;
}

export interface GuestEntry {
  /** Makes the visitor a guest, and opens this page. */
  enter: (path: string) => void;
  /** This is the page that is waiting for the guest to be made. */
  pendingPath?: string;
  problem?: string;
}

export function useGuestEntry(): GuestEntry {
  const { t } = useTranslation();
  const language = useLanguage();
  const navigate = useNavigate();
  const { allowsGuests, allowsStrangers } = useSettings();
  const [pendingPath, setPendingPath] = useState<string>();
  const [problem, setProblem] = useState<string>();

  async function enter(path: string): Promise<void> {
    if (pendingPath) return;
    setPendingPath(path);
    try {
      // On a site without guests, the page itself asks for a login.
      if (allowsGuests && allowsStrangers) await unlessCutOff(becomeGuest(t, language));
      navigate(path);
    } catch (error) {
      setProblem(describeFailure(t, error, t('crash')).join(' '));
      setPendingPath(undefined);
    }
  }

  return { enter: (path) => void enter(path), pendingPath, problem };
}
