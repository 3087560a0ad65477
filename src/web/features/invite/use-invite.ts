import { useEffect, useState } from 'react';
import type { Invite } from '../../../protocol/site';
import { call } from '../../lib/api';
import { isOnline } from '../../lib/network';
import { useUser } from '../../lib/session';
import { useServedInvite } from '../../lib/site';
import { useStore } from '../../lib/store';
import { isTabVisible } from '../../lib/visibility';

interface Reading {
  invite?: Invite;
  error?: unknown;
}

/**
 * Reads an invite as this user sees it, and again when the tab or the network comes back. A visitor starts from the
 * reading that came with the page. This avoids the query cache, which would be a tenth of the page's script.
 */
export function useInvite(code: string): Reading & { reread: () => void } {
  const userId = useUser()?.id;
  const served = useServedInvite();
  const isVisible = useStore(isTabVisible);
  const hasNetwork = useStore(isOnline);
  const [rereads, setRereads] = useState(0);
  const [latest, setLatest] = useState<Reading & { userId?: string }>({
    invite: served?.roomId === code ? served : undefined,
  });

  useEffect(() => {
    let isWanted = true;
    function note(reading: Reading): void {
      // A failure leaves the same user's last invite on show.
      if (isWanted)
        setLatest((last) => ({ ...(last.userId === userId && { invite: last.invite }), ...reading, userId }));
    }
    call('GET /invites/:code', { params: { code } }).then(
      (invite) => note({ invite }),
      (error: unknown) => note({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [code, userId, isVisible, hasNetwork, rereads]);

  return { ...(latest.userId === userId && latest), reread: () => setRereads((count) => count + 1) };
}
