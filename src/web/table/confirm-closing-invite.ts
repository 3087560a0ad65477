import type { RoomState } from '../../protocol/room';
import type { TFunction } from '../../protocol/strings';
import { liveMatch } from '../lib/my-matches';
import { confirmAction } from '../ui/dialogs';

/** A player has one seat, so taking another closes an invite that may already have been shared. */
export async function confirmClosingInvite(
  t: TFunction,
  isKept: (room: RoomState) => boolean = () => false,
): Promise<boolean> {
  const room = liveMatch();
  if (room?.status !== 'waiting' || !(room.kind === 'private' || room.allowInvite) || isKept(room))
    return true;
  return confirmAction({
    tone: 'info',
    isDangerous: true,
    title: t('layout:closeInvite.title'),
    text: t('layout:closeInvite.text', { game: t(`common:gameNames.${room.gameType}`), code: room.roomId }),
    confirm: t('layout:closeInvite.confirm'),
  });
}
