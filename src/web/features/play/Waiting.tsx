import { Bot, UserPlus } from 'lucide-react';
import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { DAY, SECOND } from '../../../protocol/constants';
import { isolate } from '../../../protocol/text';
import { searchOf } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { Link } from '../../lib/router';
import { requestUntilAnswered } from '../../lib/requests';
import { formatSeconds } from '../../lib/format';
import { liveRoomWithId, noteMatch } from '../../lib/my-matches';
import type { Received } from '../../lib/my-matches';
import { withState } from '../../lib/navigation';
import { useCall } from '../../lib/query';
import { useCountdown } from '../../lib/timers';
import { Seeks } from '../../lobby/Seeks';
import { useLobby } from '../../lobby/use-lobby';
import { ShareButton } from '../../ui/ShareButton';
import { toast } from '../../ui/toasts';
import { hasTwoSeats } from '../../table/played';
import { RoomInvite } from '../../table/RoomInvite';

/** The room still fills by its link if this file cannot be fetched. */
const WaitingTable = lazyExtra(() => import('../../seats/WaitingTable'));

function Searching({ state, at }: Received): ReactNode {
  const { t } = useTranslation('games');
  // Counting down from a day, and reading it backwards, counts up.
  const waited = DAY / SECOND - (useCountdown(DAY - (state.waited ?? 0), at) ?? 0);

  const lobby = useLobby();
  const { gameType, roomId } = state;

  async function allowInvite(): Promise<boolean> {
    const answer = await requestUntilAnswered('invite-to-search', { roomId });
    if (!answer.success) {
      toast(t(`refusals.${answer.error}`), 'bad');
      return false;
    }
    const known = liveRoomWithId(roomId);
    if (known) noteMatch({ ...known.state, allowInvite: true }, known.at);
    return true;
  }

  return (
    <>
      <div data-searching className="text-sm">
        <p role="timer" className="font-bold">
          {t('onlineGame.waited', { time: formatSeconds(waited) })}
        </p>
        <p role="status" className="min-h-[1lh]">
          {lobby &&
            t(
              lobby.seeks.length > 0
                ? 'lobby.othersWait'
                : lobby.others > 0
                  ? 'lobby.onlyYouWait'
                  : 'lobby.onlyYouHere',
            )}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <ShareButton
          label={t('lobby.invite')}
          Icon={UserPlus}
          path={`/join/${roomId}`}
          text={t('room.shareText')}
          isInvite
          prepare={allowInvite}
        >
          <p className="text-muted">{t('lobby.inviteText')}</p>
        </ShareButton>
        <Link
          to={`/game/${gameType}/computer`}
          {...withState({ search: searchOf(state) })}
          className="btn btn-small text-sm"
        >
          <Bot />
          {t('lobby.playMeanwhile')}
        </Link>
      </div>
      {lobby && lobby.seeks.length > 0 && <Seeks seeks={lobby.seeks} replace />}
    </>
  );
}

function Challenged({ friendId }: { friendId: string }): ReactNode {
  const { t } = useTranslation('games');
  const friend = useCall('GET /friends').data?.friends.find(({ userId }) => userId === friendId);
  return (
    <p className="min-h-[1lh] text-sm font-bold wrap-anywhere">
      {friend && t('onlineGame.challenged', { name: isolate(friend.fullName || t('common:deletedPlayer')) })}
    </p>
  );
}

/** What can be done while a room has an empty seat. */
export function Waiting({ room }: { room: Received }): ReactNode {
  const { state } = room;
  const { kind, invitee, roomId, pace, gameType } = state;
  const table = catalog[gameType].colors.length > 2 && !invitee && pace !== 'days' && (
    // The fallback lays the page out as the list of seats will, so that the empty board does not flash.
    <Suspense fallback={kind !== 'random' && !hasTwoSeats(state) && <div data-gathering />}>
      <WaitingTable state={state} />
    </Suspense>
  );
  if (kind === 'random' && !hasTwoSeats(state)) return table;
  if (kind === 'random') return pace === 'days' ? null : <Searching {...room} />;
  return (
    <>
      {invitee && <Challenged friendId={invitee} />}
      {!hasTwoSeats(state) && table}
      <RoomInvite roomId={roomId} isOverDays={pace === 'days'} />
      {hasTwoSeats(state) && table}
    </>
  );
}
