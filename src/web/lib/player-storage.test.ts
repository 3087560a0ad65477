import { expect, test } from 'vitest';
import { savedForPlayer } from './player-storage';
import { currentUser } from './session';

test("a visitor's game passes to the first player who signs in, and a player's to nobody", () => {
  const keptFor = (user) => {
    currentUser.set(user);
    return savedForPlayer.getJson('offline:test');
  };
  currentUser.set(null);
  savedForPlayer.set('offline:test', '1');
  expect(keptFor({ id: 'first' })).toBe(1);
  savedForPlayer.set('offline:test', '2');
  expect([{ id: 'second' }, { id: 'first' }, null].map(keptFor)).toEqual([null, 2, null]);
});
