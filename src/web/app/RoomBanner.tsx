import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../protocol/room';
import { isolate } from '../../protocol/text';
import { myRoom } from '../lib/live';
import { playSound } from '../lib/sound';
import { useStore } from '../lib/store';
import { useCountdown } from '../lib/timers';
import { Banner } from './Banner';

/** Until your grace runs out, or on your turn your time, whichever is sooner. */
function timeToReturn({ away, myColor, currentTurn, turnLeft, underway, binding }: RoomState): number | null {
  const isOnTheClock = currentTurn === myColor && (underway || binding);
  const left = Math.min(away[myColor] ?? Infinity, (isOnTheClock && turnLeft) || Infinity);
  return left === Infinity ? null : left;
}

/** The way back to your online room from any other page. */
export function RoomBanner(): ReactNode {
  const { t } = useTranslation('layout');
  const room = useStore(myRoom);
  const seconds = useCountdown(room && timeToReturn(room.state), room?.at ?? 0);

  const status = room?.state.status;
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && status === 'playing') playSound('alert');
    wasWaiting.current = status === 'waiting';
  }, [status]);

  const pairedIn = room?.state.tournament && !room.state.underway ? room.state.roomId : null;
  useEffect(() => void (pairedIn && playSound('alert')), [pairedIn]);

  const [dismissedRoom, dismiss] = useState<string>();
  if (!room || (status === 'waiting' && dismissedRoom === room.state.roomId)) return null;
  const { roomId, gameType, kind, names, opponentColor, underway } = room.state;
  const stage = status === 'waiting' ? kind : underway ? 'playing' : pairedIn ? 'paired' : 'arrived';
  return (
    <Banner
      data-room-banner
      room={room.state}
      onHide={status === 'waiting' ? () => dismiss(roomId) : undefined}
    >
      <p role="status" className="line-clamp-3 font-bold">
        {t(`room.${stage}`, {
          name: isolate(names[opponentColor] || t('common:deletedPlayer')),
          game: t(`common:gameNames.${gameType}`, { context: room.state.options?.language }),
        })}
      </p>
      {seconds !== null && <p>{t('room.grace', { count: seconds })}</p>}
    </Banner>
  );
}
