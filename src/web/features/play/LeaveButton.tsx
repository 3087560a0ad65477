import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { request } from '../../lib/socket';
import { SharedDialog } from '../../ui/SharedDialog';
import { toast } from '../../ui/toasts';

/** It owns its question, so that the question goes when the game ends some other way. */
export function LeaveButton({ state, onExit }: { state: RoomState; onExit: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const [isAsking, setAsking] = useState(false);
  const { roomId, underway, status } = state;

  async function leave({ toResign }: { toResign: boolean }): Promise<void> {
    const answer = await request('player-left', { roomId, permanent: true, unlessUnderway: !toResign });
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
        onClick={() => (underway ? setAsking(true) : void leave({ toResign: false }))}
      >
        {underway && <Flag />}
        {t(underway ? 'resign.action' : status === 'waiting' ? 'common:cancel' : 'exit')}
      </button>
      {isAsking && (
        <SharedDialog
          tone="bad"
          isDangerous
          title={t('resign.title')}
          text={t('resign.text')}
          confirm={t('resign.action')}
          close={onAnswer}
        />
      )}
    </>
  );
}
