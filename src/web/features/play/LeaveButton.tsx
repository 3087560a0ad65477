import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { actInRoom } from '../../lib/socket';
import { canStillWin } from '../../table/ending-text';
import { SharedDialog } from '../../ui/SharedDialog';
import { toast } from '../../ui/toasts';

/** It owns its question, so that the question goes when the game ends some other way. */
export function LeaveButton({ state, onExit }: { state: RoomState; onExit: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const [isAsking, setAsking] = useState(false);
  const { roomId, status } = state;
  const leavingLoses = state.underway || state.binding;

  async function leave({ toResign }: { toResign: boolean }): Promise<void> {
    const answer = await actInRoom(
      'player-left',
      { roomId, permanent: true, unlessUnderway: !toResign },
      (after) => after.status === 'finished',
    );
    if (answer.success) return toResign ? undefined : onExit();
    if (answer.error === 'stale_move') setAsking(true);
    else toast(t(`refusals.${answer.error}`), 'bad');
  }

  function onAnswer(answer: string | null): void {
    setAsking(false);
    if (answer !== null) void leave({ toResign: true });
  }

  return (
    <>
      <button
        type="button"
        className="btn btn-small"
        onClick={() => (leavingLoses ? setAsking(true) : void leave({ toResign: false }))}
      >
        {leavingLoses && <Flag />}
        {t(leavingLoses ? 'resign.action' : status === 'waiting' ? 'common:cancel' : 'exit')}
      </button>
      {isAsking && (
        <SharedDialog
          tone="bad"
          isDangerous
          title={t('resign.title')}
          text={t(
            canStillWin(state, state.opponentColor) ? 'resign.text' : `${state.gameType}:cannotWin.warning`,
          )}
          confirm={t('resign.action')}
          close={onAnswer}
        />
      )}
    </>
  );
}
