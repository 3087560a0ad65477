// In a private game with no clock nobody loses by default, so the one who stays is given choices in place of a countdown.
import { catalog } from '../../../games/catalog';
import { canTakeDays } from '../../../games/game';
import type { RoomState } from '../../../protocol/room';
import type { TFunction } from '../../../protocol/strings';
import { formatSeconds } from '../../lib/format';

export type AbsenceEvent = 'claim-win' | 'continue-later' | 'give-time' | 'take-seat-back';

export interface Absence {
  text: string;
  choices: AbsenceEvent[];
}

/** Both times are in seconds, and `grace` is null until it runs. */
export function absenceIn(
  t: TFunction,
  state: RoomState,
  { grace, turnLeft }: { grace: number | null; turnLeft: number | null },
): Absence | undefined {
  if (state.standIns?.[state.myColor] === 'absent' && state.status === 'playing')
    return { text: t('games:table.takenOver'), choices: ['take-seat-back'] };
  if (!state.friendly || state.status !== 'playing') return undefined;
  if (state.pace === 'days') {
    const isLate = turnLeft === 0 && state.currentTurn !== state.myColor;
    return isLate ? { text: t('games:absence.overdue'), choices: ['claim-win', 'give-time'] } : undefined;
  }
  if (!(state.opponentColor in state.away)) return undefined;
  const later: AbsenceEvent[] = canTakeDays(catalog[state.gameType]) ? ['continue-later'] : [];
  if (grace === null) return { text: t('games:absence.notHere'), choices: later };
  if (grace === 0) return { text: t('games:absence.gone'), choices: ['claim-win', ...later] };
  return { text: t('games:absence.claimIn', { time: formatSeconds(grace) }), choices: later };
}
