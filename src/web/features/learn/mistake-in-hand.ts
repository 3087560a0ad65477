// After a wrong try the server withholds that mistake for a while, so the tab keeps it for Back and for a
// reload.
import type { CallReply, Mistake } from '../../../protocol/http';
import { useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { savedForTab } from '../../lib/storage';

const KEY = 'local:mistake';

export type Answer = CallReply<'POST /mistakes/:id'>;

export interface InHand {
  mistake: Mistake;
  left: number;
  /** These are the moves found wrong so far, and the server's answer to the last of them. */
  wrong?: unknown[];
  answer?: Answer;
}

/** The kept mistake belongs to one history entry, so that opening the page afresh asks the server. */
export function useMistakeInHand(): { read: () => InHand | undefined; keep: (inHand?: InHand) => void } {
  const owner = `${useUser()?.id} ${useLocation().key}`;
  return {
    read() {
      const kept = savedForTab.getJson(KEY) as { owner: string; inHand?: InHand } | null;
      return kept?.owner === owner ? kept.inHand : undefined;
    },
    keep: (inHand) => savedForTab.set(KEY, JSON.stringify({ owner, inHand })),
  };
}
