import { useEffect } from 'react';
import { SECOND } from '../../protocol/constants';
import { lockEngines, unlockEngines } from '../lib/engine-lock';
import { useLiveMatch } from '../lib/my-matches';
import { useSettings } from '../lib/site';
import { useConnection } from '../lib/socket';

const RENEW_EVERY = 10 * SECOND;

/** Keeps this browser's engines locked during a live game. `hasRead` says that the matches have been read on this connection. */
export function useEngineLock(userId: string, hasRead: boolean): void {
  const { graceSeconds } = useSettings();
  const live = useLiveMatch();
  const isConnected = useConnection() === 'connected';
  useEffect(() => {
    if (!isConnected) return;
    if (live?.status !== 'playing') {
      if (hasRead) unlockEngines(userId);
      return;
    }
    const renew = (): void => lockEngines(userId, live, graceSeconds);
    renew();
    const timer = setInterval(renew, RENEW_EVERY);
    return () => clearInterval(timer);
  }, [userId, isConnected, hasRead, live, graceSeconds]);
}
