import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { closeNotifications } from './browser';
import { Nudge } from './Nudge';
import { Offer } from './Offer';
import { usePush } from './use-push';

/** While a player waits for someone else, this offers the ways in which either of them can be called back. */
export default function StayInformed({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('personality');
  const push = usePush();
  const { roomId, status, kind, pace, currentTurn, myColor, ply } = state;
  useEffect(() => {
    closeNotifications(roomId).catch(() => undefined);
  }, [roomId, ply]);

  if (status === 'playing' && currentTurn === myColor) return null;
  // The daily mail and the Home Screen are too slow a way to hear of a live game.
  if (pace === 'live' && push.support !== 'available' && !push.problem) return null;
  return (
    <>
      {status === 'playing' && kind === 'private' && <Nudge state={state} />}
      <Offer push={push} label={t(status === 'waiting' ? 'push.offerStart' : 'push.offerTurn')} />
    </>
  );
}
