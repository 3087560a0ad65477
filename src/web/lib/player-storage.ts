// Several people may use one browser, so what is kept of a player's games is kept under their id.
import { currentUser } from './session';
import { saved } from './storage';
import type { PlayerKey } from './storage';

function ownKey(key: PlayerKey): PlayerKey | `${PlayerKey}:${string}` {
  const user = currentUser.get();
  return user ? `${key}:${user.id}` : key;
}

/** What a visitor has kept passes to whoever signs in next, as it does when they become a guest. */
export const savedForPlayer = {
  getJson: (key: PlayerKey): unknown => saved.getJson(ownKey(key)) ?? saved.getJson(key),
  set(key: PlayerKey, value: string): void {
    if (ownKey(key) !== key && saved.get(ownKey(key)) === null) saved.remove(key);
    saved.set(ownKey(key), value);
  },
  remove: (key: PlayerKey): void => saved.remove(ownKey(key), key),
};
