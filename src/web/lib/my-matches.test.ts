import { beforeEach, expect, test } from 'vitest';
import { liveMatch, noteMatch, openMatch, openMatches, unseenEndings } from './my-matches';

const note = (roomId, status, more) => noteMatch({ roomId, status, version: 1, ...more });
const openIds = () => openMatches.get().map(({ state }) => state.roomId);

beforeEach(() => {
  openMatches.set([]);
  unseenEndings.set([]);
});

test('a new live match takes the place of the last, and leaves matches over days open', () => {
  note('DAYS1', 'playing', { pace: 'days' });
  note('LIVE1', 'waiting');
  note('DAYS2', 'playing', { pace: 'days' });
  note('LIVE2', 'playing');
  expect(openIds()).toEqual(['DAYS1', 'DAYS2', 'LIVE2']);
  expect(liveMatch().roomId).toBe('LIVE2');
});

test('a state that has been overtaken is ignored', () => {
  note('LIVE', 'playing', { version: 3 });
  note('LIVE', 'waiting', { version: 2 });
  expect(openMatch('LIVE').state.status).toBe('playing');
});

test('only the end of a game that was being played is news', () => {
  note('DAYS', 'playing', { pace: 'days' });
  note('LIVE', 'waiting');
  for (const id of ['DAYS', 'LIVE', 'UNKNOWN']) note(id, 'finished', { version: 2 });
  expect(openIds()).toEqual([]);
  expect(unseenEndings.get().map(({ roomId }) => roomId)).toEqual(['DAYS']);
});
