import { beforeEach, expect, test } from 'vitest';
import { liveMatch, liveRoom, noteMatch, openedBoards, unseenEnding } from './my-matches';

const note = (roomId, status, more) => noteMatch({ roomId, status, version: 1, ...more });

beforeEach(() => {
  liveRoom.set(undefined);
  unseenEnding.set(undefined);
  openedBoards.set([]);
});

test('a new live match takes the place of the last, and a match over days takes the place of none', () => {
  note('LIVE1', 'waiting');
  note('LIVE2', 'playing');
  note('DAYS', 'playing', { pace: 'days' });
  expect([liveMatch().roomId, openedBoards.get()]).toEqual(['LIVE2', ['DAYS']]);
});

test('a live match that becomes one over days is live no longer', () => {
  note('LIVE', 'playing');
  note('LIVE', 'playing', { version: 2, pace: 'days' });
  expect([liveMatch(), unseenEnding.get()]).toEqual([undefined, undefined]);
});

test('a state that has been overtaken is ignored', () => {
  note('LIVE', 'playing', { version: 3 });
  note('LIVE', 'waiting', { version: 2 });
  expect(liveMatch().status).toBe('playing');
});

test('only the end of a game that was being played is news', () => {
  note('ROOM', 'waiting');
  for (const id of ['ROOM', 'UNKNOWN']) note(id, 'finished', { version: 2 });
  expect([liveMatch(), unseenEnding.get()]).toEqual([undefined, undefined]);
  note('GAME', 'playing');
  note('GAME', 'finished', { version: 2 });
  expect(unseenEnding.get().roomId).toBe('GAME');
});
