import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import type { MatchSession } from '../../match/session';
import { canStillWin } from '../../table/ending-text';
import { playedOf } from '../../table/played';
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
  const [question, setQuestion] = useState<'resign' | 'callOff'>();
  const { status } = state;
  const resign = state.standIns ? 'table.leave' : 'resign';
  const leavingLoses = state.underway || state.binding;
  // Players come and go from a game over days, so there the button must not be taken for a way back to Home.
  const isOverDays = state.pace === 'days';

  async function tryToLeave({ toResign }: { toResign: boolean }): Promise<void> {
    const answer = await leave(toResign);
    if (answer.success) {
      if (!toResign) onExit();
    } else if (answer.error === 'stale_move') setQuestion('resign');
    else toast(t(`refusals.${answer.error}`), 'bad');
  }

  function onAnswer(answer: string | null): void {
    setQuestion(undefined);
    if (answer !== null) void tryToLeave({ toResign: question === 'resign' });
  }

  function onClick(): void {
    if (leavingLoses) setQuestion('resign');
    else if (isOverDays) setQuestion('callOff');
    else void tryToLeave({ toResign: false });
  }

  return (
    <>
      <button type="button" className="btn btn-small" onClick={onClick}>
        {leavingLoses && <Flag />}
        {t(
          leavingLoses
            ? `${resign}.action`
            : isOverDays
              ? 'days.callOff'
              : status === 'waiting'
                ? 'common:cancel'
                : 'exit',
        )}
      </button>
      {question === 'callOff' && (
        <SharedDialog
          tone="bad"
          isDangerous
          title={t('days.callOffTitle')}
          text={t('days.callOffText')}
          confirm={t('days.callOff')}
          close={onAnswer}
        />
      )}
      {question === 'resign' && (
        <SharedDialog
          tone="bad"
          isDangerous
          title={t(`${resign}.title`)}
          text={
            kitOf(state.gameType).resignWarning?.(t, playedOf(state).position) ??
            t(
              canStillWin(state, state.opponentColor)
                ? `${resign}.text`
                : `${state.gameType}:cannotWin.warning`,
            )
          }
          confirm={t(`${resign}.action`)}
          close={onAnswer}
        />
      )}
    </>
  );
}
