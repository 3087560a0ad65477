import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { KitPicture } from '../../boards/KitArt';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { KeepProgress } from '../../people/KeepProgress';
import { otherColors, playedOf, resultOf } from '../../table/played';
import { ReplayLink } from '../../table/ReplayLink';
import { FRIEND_BUTTONS, useRelationWith, useRelations } from '../../people/relations';
import type { Person } from '../../people/relations';
import { ReportButton } from '../../people/ReportButton';
import { ShareButton } from '../../ui/ShareButton';

function Befriend({ person }: { person: Person }): ReactNode {
  const { t } = useTranslation('personality');
  const relation = useRelationWith(person.userId);
  const { befriend } = useRelations();
  const { data: player } = useCall('GET /players/:id', { params: { id: person.userId } });
  if (!relation || player?.isGuest !== false) return null;
  const { Icon, label, canPress } = FRIEND_BUTTONS[relation];
  return (
    <button
      type="button"
      aria-disabled={!canPress}
      className={`link ${canPress ? '' : 'cursor-default! font-normal text-muted no-underline!'}`}
      onClick={() => {
        if (canPress) void befriend(person);
      }}
    >
      <Icon className="size-4" />
      {t(`friends.${label}`)}
    </button>
  );
}

/** The quieter ways on from a result. */
export function AfterGame({
  state,
  onNewOpponent,
}: {
  state: RoomState;
  onNewOpponent?: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const { gameType, roomId, underway } = state;
  const opponents = otherColors(state).flatMap((color) => {
    const userId = state.players[color];
    const name = state.names[color];
    return userId && name ? [{ userId, name }] : [];
  });
  // One button cannot say which of several players it would befriend.
  const only = opponents.length === 1 ? opponents[0] : undefined;
  const { isGuest, classId } = useUser() ?? {};
  const hasWon = resultOf(state) === 'win';
  return (
    <>
      {underway && (
        <div className="-mt-1 flex flex-wrap gap-2 *:grow">
          <ReplayLink gameType={gameType} roomId={roomId} className="btn btn-small text-sm" />
          <ShareButton
            label={t('common:share.sheet')}
            path={`/replay/${roomId}`}
            text={t(hasWon ? 'replay.shareWin' : 'replay.shareText')}
          >
            <KitPicture gameType={gameType} position={playedOf(state).position} className="mx-auto w-44" />
            <p className="text-sm text-muted">
              {t(classId ? 'replay.shareNoteInClass' : 'replay.shareNote')}
            </p>
          </ShareButton>
        </div>
      )}
      {hasWon && <KeepProgress />}
      <div className="-my-1 flex flex-wrap justify-center gap-x-5 text-sm empty:hidden">
        {onNewOpponent && (
          <button type="button" className="link" onClick={onNewOpponent}>
            <Shuffle className="size-4" />
            {t('newOpponent')}
          </button>
        )}
        {only && !isGuest && <Befriend person={{ userId: only.userId, fullName: only.name }} />}
        {opponents.length > 0 && <ReportButton about={opponents} roomId={roomId} />}
      </div>
    </>
  );
}
