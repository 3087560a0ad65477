import { useEffect, useRef } from 'react';
import type { RoomState } from '../../../protocol/room';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import type { Notices } from './board-notice';
import { offeredBy } from './Offers';
import type { OfferKind } from './Offers';
import { useOnChange } from './use-on-change';

/** Says when the opponent makes an offer, and what became of the player's own. */
function useNewsOf(kind: OfferKind, state: RoomState, { tell, dropDecline }: Notices): void {
  const { t } = useTranslation('games');
  const by = offeredBy(state, kind);
  const takeBacksBefore = useRef(state.takeBacks);
  useOnChange(by, (before) => {
    const isTakenBack = takeBacksBefore.current !== state.takeBacks;
    if (by) dropDecline();
    else if (isTakenBack && kind === 'takeBack') tell({ text: t('takeBack.done'), isDecline: true });
    else if (!isTakenBack && state.status === 'playing' && before === state.myColor)
      tell({ text: t(`${kind}.declined`), isDecline: true });
    if (by !== state.opponentColor) return;
    announce(t(`${kind}.received`));
    playSound('alert');
  });
  useEffect(() => {
    takeBacksBefore.current = state.takeBacks;
  }, [state.takeBacks]);
}

export function useOfferNews(state: RoomState, notices: Notices): void {
  useNewsOf('draw', state, notices);
  useNewsOf('takeBack', state, notices);
}
