import { Hand } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import type { WatchedState } from '../../../protocol/room';
import { useTranslation } from '../../lib/i18n';
import { matchPath, noteMatch } from '../../lib/my-matches';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import { request, requestUntilAnswered } from '../../lib/requests';
import { toast } from '../../ui/toasts';

/** Lets someone who watches a private game queue for the next, and seats them when their turn comes. */
export function PlayNext({ state }: { state: WatchedState }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { roomId, status, kind, pace, rematchId, nextUp = [] } = state;
  const place = nextUp.indexOf(useUser()?.id ?? '') + 1;

  async function queue(withdraw: boolean): Promise<void> {
    const answer = await requestUntilAnswered('play-next', { roomId, withdraw });
    if (!answer.success)
      toast(t(answer.error === 'room_full' ? 'table.queueClosed' : `refusals.${answer.error}`), 'bad');
  }

  async function takeSeat(): Promise<void> {
    const answer = await requestUntilAnswered('rematch', { roomId });
    if (answer.state) {
      noteMatch(answer.state);
      navigate(matchPath(answer.state.roomId), { replace: true });
    } else if (rematchId) navigate(`/watch/${rematchId}`, { replace: true });
    else toast(t(answer.success ? 'table.queued' : `refusals.${answer.error}`), 'info');
  }

  const onNextRoom = useEffectEvent(() => {
    if (place > 0) void takeSeat();
  });
  useEffect(() => {
    if (rematchId) onNextRoom();
  }, [rematchId]);

  // A seat must not be kept for someone who has gone to another page.
  const onLeave = useEffectEvent(() => {
    if (place > 0 && !rematchId) void request('play-next', { roomId, withdraw: true });
  });
  useEffect(() => () => onLeave(), []);

  if (place > 0 && status === 'finished')
    return (
      <button type="button" className="btn btn-primary -order-2" onClick={() => void takeSeat()}>
        {t('table.takeSeat')}
      </button>
    );
  if (kind !== 'private' || pace === 'days' || (status !== 'playing' && place === 0)) return null;
  return (
    <div className="-order-2 grid grid-cols-1 gap-1">
      <button
        type="button"
        className={`btn ${place > 0 ? 'btn-small' : 'btn-primary'}`}
        onClick={() => void queue(place > 0)}
      >
        {place === 0 && <Hand />}
        {t(place > 0 ? 'table.leaveQueue' : 'table.playNext')}
      </button>
      <p role="status" className="text-center text-sm text-muted">
        {place > 0
          ? t(place === 1 ? 'table.firstInQueue' : 'table.placeInQueue', { place })
          : t('table.playNextText')}
      </p>
    </div>
  );
}
