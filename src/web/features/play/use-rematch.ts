import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { announce } from '../../lib/announce';
import { request, useServerEvent } from '../../lib/socket';
import { playSound } from '../../lib/sound';
import { toast } from '../../ui/toasts';

export interface Rematch {
  label: string;
  /** What stands between the two players, in words. */
  news: string | null;
  isOffered: boolean;
  onClick: () => void;
}

/** Null where there is nobody to play again. */
export function useRematch(state: RoomState | undefined): Rematch | null {
  const { t } = useTranslation('games');
  const [heard, setHeard] = useState<{ after: RoomState | undefined; offeredBy: string | null }>();
  const { roomId = '', opponentId } = state ?? {};
  // A state that was read after the last event is the better word.
  const offeredBy = heard && heard.after === state ? heard.offeredBy : state?.rematchOfferedBy;
  const isOver = state?.status === 'finished';

  useServerEvent('rematch-offer', (offer) => {
    if (offer.roomId !== roomId) return;
    setHeard({ after: state, offeredBy: offer.offeredBy });
    if (offer.offeredBy !== opponentId) return;
    announce(t('rematch.received'));
    playSound('alert');
  });

  // Leaving the board withdraws an offer, or turns one down.
  const onLeave = useEffectEvent(() => void (offeredBy && request('player-left', { roomId })));
  useEffect(() => () => onLeave(), []);

  async function ask(): Promise<void> {
    const answer = await request('rematch', { roomId });
    if (!answer.success) toast(t(`refusals.${answer.error}`), 'bad');
    else if (answer.opponentGone) {
      setHeard({ after: state, offeredBy: null });
      toast(t('rematch.gone'), 'bad');
    } else if (!answer.roomId) setHeard({ after: state, offeredBy: state?.players[state.myColor] ?? null });
  }

  function withdraw(): void {
    setHeard(undefined);
    void request('player-left', { roomId });
  }

  if (!isOver || !opponentId) return null;
  if (offeredBy === opponentId)
    return {
      label: t('rematch.accept'),
      news: t('rematch.received'),
      isOffered: false,
      onClick: () => void ask(),
    };
  if (offeredBy)
    return { label: t('rematch.withdraw'), news: t('rematch.sent'), isOffered: true, onClick: withdraw };
  return {
    label: t('rematch.offer'),
    news: offeredBy === null ? t('rematch.lapsed') : null,
    isOffered: false,
    onClick: () => void ask(),
  };
}
