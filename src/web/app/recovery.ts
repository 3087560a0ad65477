import { useEffect } from 'react';
import { call } from '../lib/api';
import { savedForTab } from '../lib/storage';

const ONCE_IN = 20_000;

/**
 * A file could not be fetched. If the server answers, the network is back or a deploy has replaced the file,
 * and either way a reload mends it. Resolves to whether one has begun.
 */
export async function reloadIfThatHelps(): Promise<boolean> {
  if (!navigator.onLine || Date.now() - Number(savedForTab.get('reloadedAt')) < ONCE_IN) return false;
  if (!(await call('GET /health').catch(() => null))) return false;
  savedForTab.set('reloadedAt', String(Date.now()));
  location.reload();
  return true;
}

export function useReloadWhenPossible(): void {
  useEffect(() => {
    const timer = setInterval(() => void reloadIfThatHelps(), 2000);
    return () => clearInterval(timer);
  }, []);
}
