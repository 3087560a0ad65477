import { Shuffle, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { ReplayLink } from '../../table/ReplayLink';
import { toast } from '../../ui/toasts';

/** The quieter ways on from a result. */
export function AfterGame({
  state,
  onNewOpponent,
}: {
  state: RoomState;
  onNewOpponent?: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const { opponentId, roomId, underway } = state;

  function befriend(id: string): void {
    call('PUT /friends/:id', { params: { id } }).then(
      () => toast(t('friendRequested')),
      (error: unknown) => toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'),
    );
  }

  return (
    <div className="-my-1 flex flex-wrap justify-center gap-x-5 text-sm">
      {onNewOpponent && (
        <button type="button" className="link" onClick={onNewOpponent}>
          <Shuffle className="size-4" />
          {t('newOpponent')}
        </button>
      )}
      {underway && <ReplayLink gameType={state.gameType} roomId={roomId} className="link" />}
      {opponentId && (
        <button type="button" className="link" onClick={() => befriend(opponentId)}>
          <UserPlus className="size-4" />
          {t('addFriend')}
        </button>
      )}
    </div>
  );
}
