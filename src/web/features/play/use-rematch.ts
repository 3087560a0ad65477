import { useEffect, useEffectEvent, useState } from 'react';
import type { RoomState } from '../../../protocol/room';
import { MINUTE } from '../../../protocol/constants';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { matchPath, noteMatch } from '../../lib/my-matches';
import { useNavigate } from '../../lib/page-visit';
import { request } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { playSound } from '../../lib/sound';
import { useStore } from '../../lib/store';
import { useDelay } from '../../lib/timers';
import type { MatchSession, RematchOffer } from '../../match/session';
import { confirmClosingInvite } from '../../table/confirm-closing-invite';
import { isOpponentHidden } from '../../table/match-text';
import { toast } from '../../ui/toasts';
import type { Rematch } from './rematch';
import { useNextGame } from './use-next-game';

/** The other player may have left in a way that nobody is told of, such as by typing an address. */
const OFFER_LIFETIME = MINUTE;

/** The result is null where there is nobody to play again. */
export function useRematch(session: MatchSession, state: RoomState): Rematch | null {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { roomId } = state;
  const known = useStore(session.view).rematchOffer;
  const [answered, setAnswered] = useState<RematchOffer>();
  const noteAnswer = (by: string | null, isGone?: true): void =>
    setAnswered({ by, at: performance.now(), isGone });
  // Only the answer to your own offer tells that the opponent has gone, so only another offer replaces that news.
  const isAnswerCurrent = answered && (answered.at >= (known?.at ?? 0) || (answered.isGone && !known?.by));
  const { by: offeredBy, isGone } = (isAnswerCurrent ? answered : known) ?? {};
  const nextGame = useNextGame(state);
  const opponentId = nextGame ? null : state.opponentId;
  const isOver = state.status === 'finished';
  const isOverDays = state.pace === 'days';

  useServerEvent('rematch-offer', (offer) => {
    if (offer.roomId !== roomId) return;
    if (nextGame) return session.refresh();
    setAnswered(undefined);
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
    if (!isOverDays && !(await confirmClosingInvite(t))) return;
    const answer = await request('rematch', { roomId });
    // Nothing is pushed when an opponent is suspended.
    if (!answer.success || answer.opponentGone) session.refresh();
    if (!answer.success)
      toast(t(`refusals.${answer.error}`), answer.error === 'unconfirmed' ? 'info' : 'bad');
    else if (answer.opponentGone) {
      noteAnswer(null, true);
      announce(t(isOverDays ? 'days.noRematch' : 'rematch.gone'));
    } else if (!answer.state) noteAnswer(state.players[state.myColor] ?? null);
    else if (isOverDays) {
      noteMatch(answer.state);
      navigate(matchPath(answer.state.roomId), { replace: true });
    }
  }

  async function withdraw(): Promise<void> {
    const answer = await request('withdraw-rematch', {});
    if (!answer.success) toast(t(`refusals.${answer.error}`), 'info');
  }
  useDelay(offeredBy && offeredBy !== opponentId ? OFFER_LIFETIME : null, () => void withdraw());

  if (isOver && nextGame) return nextGame;
  if (!isOver || !opponentId || isOpponentHidden(state)) return null;
  // Over days a rematch begins unasked, which only friends who have finished a game would welcome.
  if (isOverDays && !(state.friendly && state.places)) return null;
  const { rematchId } = state;
  if (rematchId)
    return {
      label: t('rematch.open'),
      news: null,
      isOffered: false,
      onClick: () => navigate(matchPath(rematchId)),
    };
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
    news:
      offeredBy === null
        ? t(isGone ? (isOverDays ? 'days.noRematch' : 'rematch.gone') : 'rematch.lapsed')
        : null,
    isOffered: false,
    onClick: () => void ask(),
  };
}
