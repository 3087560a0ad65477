import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import type { MatchSession } from '../../match/session';
import { canStillWin } from '../../table/ending-text';
import { SharedDialog } from '../../ui/SharedDialog';
import { toast } from '../../ui/toasts';

interface Props {
  state: RoomState;
  leave: NonNullable<MatchSession['leave']>;
  onExit: () => void;
}

/** It owns its question, so that the question goes when the game ends some other way. */
export function LeaveButton({ state, leave, onExit }: Props): ReactNode {
  const { t } = useTranslation('games');
  const [isAsking, setAsking] = useState(false);
  const { status } = state;
  const leavingLoses = state.underway || state.binding;

  async function tryToLeave({ toResign }: { toResign: boolean }): Promise<void> {
    const answer = await leave(toResign);
    if (answer.success) {
      if (!toResign) onExit();
    } else if (answer.error === 'stale_move') setAsking(true);
    else toast(t(`refusals.${answer.error}`), 'bad');
  }

  function onAnswer(answer: string | null): void {
    setAsking(false);
    if (answer !== null) void tryToLeave({ toResign: true });
  }

  return (
    <>
      <button
        type="button"
        className="btn btn-small"
        onClick={() => (leavingLoses ? setAsking(true) : void tryToLeave({ toResign: false }))}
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
