import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { ReplayLink } from '../../table/ReplayLink';
import { FRIEND_BUTTONS, useRelationWith, useRelations } from '../../people/relations';
import type { Person } from '../../people/relations';

function Befriend({ person }: { person: Person }): ReactNode {
  const { t } = useTranslation('personality');
  const relation = useRelationWith(person.userId);
  const { befriend } = useRelations();
  if (!relation) return null;
  const { Icon, label, canPress } = FRIEND_BUTTONS[relation];
  return (
    <button
      type="button"
      aria-disabled={!canPress}
      className={`link ${canPress ? '' : 'cursor-default! font-normal text-muted no-underline!'}`}
      onClick={() => void (canPress && befriend(person))}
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
  const { opponentId: userId, roomId, underway } = state;
  const fullName = state.names[state.opponentColor];
  return (
    <div className="-my-1 flex flex-wrap justify-center gap-x-5 text-sm">
      {onNewOpponent && (
        <button type="button" className="link" onClick={onNewOpponent}>
          <Shuffle className="size-4" />
          {t('newOpponent')}
        </button>
      )}
      {underway && <ReplayLink gameType={state.gameType} roomId={roomId} className="link" />}
      {userId && fullName && <Befriend person={{ userId, fullName }} />}
    </div>
  );
}
