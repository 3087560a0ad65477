import type { ReactNode } from 'react';
import { isolate } from '../../../protocol/text';
import { LaterPicture } from '../../boards/LaterPicture';
import { useTranslation } from '../../lib/i18n';
import { matchPath } from '../../lib/my-matches';
import { withState } from '../../lib/navigation';
import { openGames } from '../../lib/open-games';
import { useNavigate } from '../../lib/page-visit';
import { useStore } from '../../lib/store';
import { SteadyButton } from '../../ui/SteadyButton';

/** Offers another game over days in which it is the player's turn, if there is one. */
export function NextGame({ after, className }: { after: string; className: string }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const next = useStore(openGames).games.find(({ roomId, isMyTurn }) => isMyTurn && roomId !== after);
  if (!next) return null;
  const { roomId, gameType, position, opponent } = next;
  return (
    <SteadyButton
      meaning={roomId}
      className={`btn ${className}`}
      onClick={() => navigate(matchPath(roomId), withState({ gameType }))}
    >
      <LaterPicture gameType={gameType} position={position} className="aspect-square w-8 shrink-0" />
      <span className="truncate">
        {t('days.nextGame', { name: isolate(opponent?.fullName || t('common:deletedPlayer')) })}
      </span>
    </SteadyButton>
  );
}
