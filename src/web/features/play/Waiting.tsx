import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { DAY, SECOND } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import { actInRoom } from '../../lib/find-out';
import { formatSeconds } from '../../lib/format';
import type { Received } from '../../lib/live';
import { withState } from '../../lib/navigation';
import { useCall } from '../../lib/query';
import { useCountdown } from '../../lib/timers';
import { toast } from '../../ui/toasts';
import { RoomInvite } from '../../table/RoomInvite';

function Searching({ state, at }: Received): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  // Counting down from a day, and reading it backwards, counts up.
  const waited = DAY / SECOND - (useCountdown(DAY - (state.waited ?? 0), at) ?? 0);

  async function playComputer(): Promise<void> {
    const answer = await actInRoom(
      'player-left',
      { roomId: state.roomId, permanent: true, unlessUnderway: true },
      (after) => after.status === 'finished',
    );
    // Stale means that an opponent has just arrived, which the board shows.
    if (!answer.success)
      return answer.error === 'stale_move' ? undefined : toast(t(`refusals.${answer.error}`), 'bad');
    void navigate(`/games/${state.gameType}`, { replace: true, ...withState({ step: 'computer' }) });
  }

  return (
    <>
      <p role="timer" className="text-sm font-bold">
        {t('onlineGame.waited', { time: formatSeconds(waited) })}
      </p>
      <button type="button" className="btn btn-small text-sm" onClick={() => void playComputer()}>
        <Bot />
        {t('onlineGame.computerInstead')}
      </button>
    </>
  );
}

function Challenged({ friendId }: { friendId: string }): ReactNode {
  const { t } = useTranslation('games');
  const friend = useCall('GET /friends').data?.friends.find(({ userId }) => userId === friendId);
  return (
    <p className="-mt-7 min-h-[1lh] text-sm font-bold wrap-anywhere">
      {friend && t('onlineGame.challenged', { name: isolate(friend.fullName) })}
    </p>
  );
}

/** What can be done while a room has one player. */
export function Waiting({ room }: { room: Received }): ReactNode {
  if (room.state.kind === 'random') return <Searching {...room} />;
  const { invitee, roomId } = room.state;
  return (
    <>
      {invitee && <Challenged friendId={invitee} />}
      <RoomInvite roomId={roomId} />
    </>
  );
}
