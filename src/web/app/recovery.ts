import { savedForTab } from '../lib/storage';

const ONCE_IN = 20_000;

/** A tab left open across a deploy asks for files that are gone. Reloading fetches the new ones. */
export function reloadOnce(): boolean {
  if (!navigator.onLine || Date.now() - Number(savedForTab.get('reloadedAt')) < ONCE_IN) return false;
  savedForTab.set('reloadedAt', String(Date.now()));
  location.reload();
  return true;
}
