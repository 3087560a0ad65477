import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { nameContextOf } from '../../games/options';
import type { RoomState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import type { Received } from '../lib/my-matches';
import { playSound } from '../lib/sound';
import { useCountdown } from '../lib/timers';
import { opponentNames } from '../table/match-text';
import { Banner } from './Banner';

/** You have until your grace runs out, or on your turn your time, whichever is sooner. */
function timeToReturn({
  away,
  myColor,
  currentTurn,
  turnLeft,
  underway,
  binding,
  friendly,
}: RoomState): number | null {
  const isOnTheClock = !friendly && currentTurn === myColor && (underway || binding);
  const left = Math.min(away[myColor] ?? Infinity, (isOnTheClock && turnLeft) || Infinity);
  return left === Infinity ? null : left;
}

/** The way back to your online room from any other page. */
export function RoomBanner({ room }: { room: Received }): ReactNode {
  const { t } = useTranslation('layout');
  const seconds = useCountdown(timeToReturn(room.state), room.at);

  const status = room.state.status;
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && status === 'playing') playSound('alert');
    wasWaiting.current = status === 'waiting';
  }, [status]);

  const pairedIn = room.state.tournament && !room.state.underway ? room.state.roomId : null;
  useEffect(() => {
    if (pairedIn) playSound('alert');
  }, [pairedIn]);

  const [isDismissed, setDismissed] = useState(false);
  if (status === 'waiting' && isDismissed) return null;
  const { gameType, kind, underway } = room.state;
  const stage = status === 'waiting' ? kind : underway ? 'playing' : pairedIn ? 'paired' : 'arrived';
  return (
    <Banner
      data-room-banner
      room={room.state}
      onHide={status === 'waiting' ? () => setDismissed(true) : undefined}
    >
      <p role="status" className="line-clamp-3 font-bold">
        {t(`room.${stage}`, {
          name: opponentNames(t, room.state),
          game: t(`common:gameNames.${gameType}`, nameContextOf(room.state.options)),
        })}
      </p>
      {seconds !== null && (
        <p>
          {seconds === 0 && room.state.friendly ? t('room.claimable') : t('room.grace', { count: seconds })}
        </p>
      )}
    </Banner>
  );
}
