import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../../games/catalog';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { AwaitingBoard } from '../../table/AwaitingBoard';

interface Props {
  gameType: GameType;
  warmUp?: true;
  children: ReactNode;
}

/** The computer cannot be played during a live game. A warm-up gives way to the game that it was waiting for. */
export function UnlessPlayingOnline({ gameType, warmUp, children }: Props): ReactNode {
  const { t } = useTranslation('games');
  const live = useLiveMatch();
  if (live?.status !== 'playing') return children;
  if (warmUp) return <Navigate to={matchPath(live.roomId)} replace {...withState({ fromWarmUp: true })} />;
  return <AwaitingBoard gameType={gameType} text="" problem={t('refusals.already_in_game')} />;
}
