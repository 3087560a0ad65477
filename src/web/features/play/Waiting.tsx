import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { DAY, SECOND } from '../../../protocol/constants';
import { formatSeconds } from '../../lib/format';
import type { Received } from '../../lib/live';
import { withState } from '../../lib/navigation';
import { request } from '../../lib/socket';
import { useCountdown } from '../../lib/timers';
import { RoomInvite } from './RoomInvite';

function Searching({ state, at }: Received): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  // Counting down from a day, and reading it backwards, counts up.
  const waited = DAY / SECOND - (useCountdown(DAY - (state.waited ?? 0), at) ?? 0);

  async function playComputer(): Promise<void> {
    await request('player-left', { roomId: state.roomId, permanent: true, unlessUnderway: true });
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

/** What can be done while a room has one player. */
export function Waiting({ room }: { room: Received }): ReactNode {
  if (room.state.kind === 'random') return <Searching {...room} />;
  return room.state.invitee ? null : <RoomInvite roomId={room.state.roomId} />;
}
