import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games/catalog';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { AwaitingBoard } from '../../table/AwaitingBoard';

interface Props {
  gameType: GameType;
  /** A result can still be read during a live game. */
  isOver?: boolean;
  children: ReactNode;
}

/** The computer cannot be played during a live game, and gives way to one that the player was waiting for. */
export function UnlessPlayingOnline({ gameType, isOver, children }: Props): ReactNode {
  const { t } = useTranslation('games');
  const live = useLiveMatch();
  const [wasWaiting, setWasWaiting] = useState(useNavigationState().search !== undefined);
  if (live?.status === 'waiting' && !wasWaiting) setWasWaiting(true);
  if (live?.status !== 'playing') return children;
  if (wasWaiting)
    return <Navigate to={matchPath(live.roomId)} replace {...withState({ fromComputer: true })} />;
  if (isOver) return children;
  return <AwaitingBoard gameType={gameType} text="" problem={t('refusals.already_in_game')} />;
}
