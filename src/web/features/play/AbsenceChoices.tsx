import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { useTranslation } from '../../lib/i18n';
import { actInRoom } from '../../lib/requests';
import { SteadyButton } from '../../ui/SteadyButton';
import type { AbsenceEvent } from './absence';
import type { Notices } from './board-notice';

const WAS_DONE: Record<AbsenceEvent, (after: RoomState) => boolean> = {
  'claim-win': ({ status }) => status === 'finished',
  'continue-later': ({ pace }) => pace === 'days',
  'give-time': ({ turnLeft }) => turnLeft !== 0,
  'take-seat-back': ({ standIns, myColor }) => standIns?.[myColor] !== 'absent',
};

interface Props {
  state: RoomState;
  choices: AbsenceEvent[];
  tell: Notices['tell'];
}

/** These are what a player may do about a friend who has gone or is late. Waiting needs no button. */
export function AbsenceChoices({ state: { roomId, underway }, choices, tell }: Props): ReactNode {
  const { t } = useTranslation('games');

  async function choose(event: AbsenceEvent): Promise<void> {
    const answer = await actInRoom(event, { roomId }, WAS_DONE[event]);
    if (answer.success) return;
    const text = t(answer.error === 'stale_move' ? 'absence.tooLate' : `refusals.${answer.error}`);
    tell({ text, isRefusal: true });
  }

  return choices.map((event) => (
    <SteadyButton
      key={event}
      meaning={event}
      className="btn btn-small border-field px-2"
      onClick={() => void choose(event)}
    >
      {t(event === 'claim-win' && !underway ? 'days.callOff' : `absence.${event}`)}
    </SteadyButton>
  ));
}
