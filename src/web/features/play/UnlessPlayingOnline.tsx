import { Swords } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { SECOND } from '../../../protocol/constants';
import { isEngineLocked } from '../../lib/engine-lock';
import { useTranslation } from '../../lib/i18n';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useConnection } from '../../lib/socket';
import { AwaitingBoard } from '../../table/AwaitingBoard';
import { Message } from '../../ui/Message';

interface Props {
  gameType: GameType;
  /** A result can still be read during a live game. */
  isOver?: boolean;
  children: ReactNode;
}

/** The lock lapses with time, and other tabs change it, so it is looked at every second. */
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, SECOND);
  return () => clearInterval(timer);
}

/** The computer cannot be played during a live game, and gives way to one that the player was waiting for. */
export function UnlessPlayingOnline({ gameType, isOver, children }: Props): ReactNode {
  const { t } = useTranslation('games');
  const live = useLiveMatch();
  const isConnected = useConnection() === 'connected';
  const isLocked = useSyncExternalStore(everySecond, isEngineLocked);
  const [wasWaiting, setWasWaiting] = useState(useNavigationState().search !== undefined);
  if (live?.status === 'waiting' && !wasWaiting) setWasWaiting(true);
  // With no connection, what this tab last heard may be out of date.
  if (!isConnected && isLocked && !isOver)
    return (
      <Message isPage Icon={Swords} title={t('refusals.already_in_game')} text={t('offline.lockedText')}>
        <Link to={`/games/${gameType}`} className="btn">
          {t('exit')}
        </Link>
      </Message>
    );
  if (!isConnected || live?.status !== 'playing') return children;
  if (wasWaiting)
    return <Navigate to={matchPath(live.roomId)} replace {...withState({ fromComputer: true })} />;
  if (isOver) return children;
  return <AwaitingBoard gameType={gameType} text="" problem={t('refusals.already_in_game')} />;
}
