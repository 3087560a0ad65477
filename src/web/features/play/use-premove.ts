import { useEffect, useEffectEvent, useState } from 'react';
import { findLegalMove } from '../../../games/moves';
import type { RoomState } from '../../../protocol/room';
import { rulesOf } from '../../boards';
import type { BoardProps } from '../../boards/kit';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playedOf } from '../../table/played';
import type { Notices } from './board-notice';

/**
 * One move, chosen during the other side's turn and played once they have moved. It is dropped if it is not legal by
 * then, or if the move before it is taken back. `shownPly` counts your own move that is still on its way.
 */
export function usePremove(
  state: RoomState,
  shownPly: number,
  play: (move: unknown) => void,
  tell: Notices['tell'],
): BoardProps['premove'] {
  const { t } = useTranslation('games');
  const [plan, setPlan] = useState<{ move: unknown; ply: number } | null>(null);
  const isPlaying = state.status === 'playing';
  if (plan && (!isPlaying || shownPly < plan.ply - 1)) setPlan(null);

  const carryOut = useEffectEvent(() => {
    if (!plan || state.ply < plan.ply) return;
    setPlan(null);
    if (state.ply > plan.ply) return;
    const move = findLegalMove(rulesOf(state.gameType), playedOf(state).position, plan.move);
    if (move === undefined) tell({ text: t('premove.dropped'), isRefusal: true, ply: state.ply });
    else play(move);
  });
  useEffect(() => queueMicrotask(carryOut), [state.ply]);

  if (!isPlaying || (state.currentTurn === state.myColor && shownPly === state.ply)) return undefined;
  return {
    move: plan?.move,
    set(move) {
      setPlan(move === undefined ? null : { move, ply: shownPly + 1 });
      announce(t(move === undefined ? 'premove.cancelled' : 'premove.set'));
    },
  };
}
