import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isolate } from '../../protocol/text';
import { myRoom } from '../lib/live';
import { withState } from '../lib/navigation';
import { playSound } from '../lib/sound';
import { useStore } from '../lib/store';
import { useCountdown } from '../lib/timers';

/** The way back to your online room from any other page. */
export function RoomBanner(): ReactNode {
  const { t } = useTranslation('layout');
  const room = useStore(myRoom);
  const graceLeft = room?.state.away[room.state.myColor] ?? null;
  const seconds = useCountdown(graceLeft, room?.at ?? 0);

  const status = room?.state.status;
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && status === 'playing') playSound('alert');
    wasWaiting.current = status === 'waiting';
  }, [status]);

  const [dismissedRoom, dismiss] = useState<string>();
  if (!room || (status === 'waiting' && dismissedRoom === room.state.roomId)) return null;
  const { roomId, gameType, kind, names, opponentColor, underway } = room.state;
  const stage = status === 'waiting' ? kind : underway ? 'playing' : 'arrived';
  return (
    <section
      data-room-banner
      aria-label={t('room.label')}
      className="rise flex items-center gap-3 rounded-2xl bg-board p-3 ps-4 text-white shadow-float"
    >
      <div className="min-w-0 grow text-sm">
        <p role="status" className="line-clamp-3 font-bold">
          {t(`room.${stage}`, {
            name: isolate(names[opponentColor] ?? ''),
            game: t(`common:gameNames.${gameType}`),
          })}
        </p>
        {seconds !== null && <p>{t('room.grace', { count: seconds })}</p>}
      </div>
      <Link
        to={`/game/${gameType}/online`}
        {...withState({ roomId })}
        className="btn btn-small shrink-0 border-yellow bg-yellow text-sm text-night outline-white"
      >
        {t('room.open')}
      </Link>
      {status === 'waiting' && (
        <button
          type="button"
          aria-label={t('room.hide')}
          className="-mx-2 grid size-11 shrink-0 place-items-center rounded-xl outline-white"
          onClick={() => dismiss(roomId)}
        >
          <X />
        </button>
      )}
    </section>
  );
}
