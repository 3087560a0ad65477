import { useState } from 'react';
import { SECOND } from '../../../protocol/constants';
import { announce } from '../../lib/announce';
import { useIsStillHere } from '../../lib/page-visit';
import { useWhenConnected } from '../../lib/socket';
import { useDelay } from '../../lib/timers';
import { toast } from '../../ui/toasts';

const SHOWN_FOR = 6 * SECOND;

export interface BoardNotice {
  text: string;
  /** A refusal is out of date once the player moves again, or the connection is back. */
  isRefusal?: boolean;
  /** The answer to an offer is out of date once either player makes another. */
  isDecline?: boolean;
  /** A notice that asks for a move stays for as long as the game stands at this ply. */
  ply?: number;
}

export interface Notices {
  notice: BoardNotice | null;
  tell: (notice: BoardNotice) => void;
  dropRefusal: () => void;
  dropDecline: () => void;
}

/** What the board has to say is shown beside whose turn it is, because a phone's keyboard would cover a toast. */
export function useBoardNotice(ply: number): Notices {
  const isStillHere = useIsStillHere();
  const [notice, setNotice] = useState<BoardNotice | null>(null);
  if (notice?.ply !== undefined && notice.ply !== ply) setNotice(null);
  useDelay(notice && notice.ply === undefined ? SHOWN_FOR : null, () => setNotice(null), notice);
  // Only a move ends the request to play one again.
  useWhenConnected(() => setNotice((shown) => (shown?.isRefusal && shown.ply === undefined ? null : shown)));

  function tell(next: BoardNotice): void {
    if (!isStillHere()) return toast(next.text, next.isRefusal ? 'bad' : 'info');
    setNotice(next);
    announce(next.text);
  }

  return {
    notice,
    tell,
    dropRefusal: () => setNotice((shown) => (shown?.isRefusal ? null : shown)),
    dropDecline: () => setNotice((shown) => (shown?.isDecline ? null : shown)),
  };
}
