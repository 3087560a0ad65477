import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { catalog } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import type { RoomState } from '../../../protocol/room';
import { MINUTE } from '../../../protocol/constants';
import { announce } from '../../lib/announce';
import { request, useServerEvent } from '../../lib/socket';
import { playSound } from '../../lib/sound';
import { useStore } from '../../lib/store';
import { useDelay } from '../../lib/timers';
import type { MatchSession, RematchOffer } from '../../match/session';
import { confirmClosingInvite } from '../../table/confirm-closing-invite';
import { isOpponentHidden } from '../../table/match-text';
import { toast } from '../../ui/toasts';

/** The other player may have left in a way that nobody is told of, such as by typing an address. */
const OFFER_LIFETIME = MINUTE;

export interface Rematch {
  label: string;
  /** What stands between the two players, in words. */
  news: string | null;
  isOffered: boolean;
  onClick: () => void;
}

/** The result is null where there is nobody to play again. */
export function useRematch(session: MatchSession, state: RoomState): Rematch | null {
  const { roomId } = state;
  // Only a reading of the room tells of an offer. A pushed state never does.
  const read = useStore(session.view).rematchOffer;
  const { t } = useTranslation('games');
  const [heard, setHeard] = useState<RematchOffer>();
  const hear = (by: string | null, isGone?: true): void => setHeard({ by, at: performance.now(), isGone });
  // A reading cannot tell that the opponent has gone, so only one that finds an offer replaces that news.
  const isHeardCurrent = heard && (heard.at >= (read?.at ?? 0) || (heard.isGone && !read?.by));
  const { by: offeredBy, isGone } = (isHeardCurrent ? heard : read) ?? {};
  const opponentId = isForTwo(catalog[state.gameType]) ? state.opponentId : null;
  const isOver = state.status === 'finished';

  useServerEvent('rematch-offer', (offer) => {
    if (offer.roomId !== roomId) return;
    hear(offer.offeredBy);
    if (offer.offeredBy !== opponentId) return;
    announce(t('rematch.received'));
    playSound('alert');
  });

  // Leaving the board ends any offer, and tells whoever makes one later that you have gone.
  const onLeave = useEffectEvent(() => {
    if (isOver && opponentId) void request('player-left', { roomId });
  });
  useEffect(() => () => onLeave(), []);

  async function ask(): Promise<void> {
    if (!(await confirmClosingInvite(t))) return;
    const answer = await request('rematch', { roomId });
    // Nothing is pushed when an opponent is suspended.
    if (!answer.success || answer.opponentGone) session.refresh();
    if (!answer.success)
      toast(t(`refusals.${answer.error}`), answer.error === 'unconfirmed' ? 'info' : 'bad');
    else if (answer.opponentGone) {
      hear(null, true);
      announce(t('rematch.gone'));
    } else if (!answer.roomId) hear(state.players[state.myColor] ?? null);
  }

  async function withdraw(): Promise<void> {
    const answer = await request('withdraw-rematch', {});
    if (!answer.success) toast(t(`refusals.${answer.error}`), 'info');
  }
  useDelay(offeredBy && offeredBy !== opponentId ? OFFER_LIFETIME : null, () => void withdraw());

  if (!isOver || !opponentId || isOpponentHidden(state)) return null;
  if (offeredBy === opponentId)
    return {
      label: t('rematch.accept'),
      news: t('rematch.received'),
      isOffered: false,
      onClick: () => void ask(),
    };
  if (offeredBy)
    return {
      label: t('rematch.withdraw'),
      news: t('rematch.sent'),
      isOffered: true,
      onClick: () => void withdraw(),
    };
  return {
    label: t('rematch.offer'),
    news: offeredBy === null ? t(isGone ? 'rematch.gone' : 'rematch.lapsed') : null,
    isOffered: false,
    onClick: () => void ask(),
  };
}
