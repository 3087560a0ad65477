import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../protocol/constants';
import { viewOfToday } from './today-view';

const PUZZLES = [
  { id: 'day-connect4', gameType: 'connect4' },
  { id: 'day-chess', gameType: 'chess' },
];

/** The view with no network, when the day that the browser last heard of ends in `endsIn`. */
function offlineView({ endsIn = HOUR, isCounted = false, dailies }) {
  const endsAt = Date.now() + endsIn;
  const today = { endsAt, streak: 6, bestStreak: 9, isCounted, puzzles: [], grids: [] };
  const view = viewOfToday({ daily: { endsAt, puzzles: PUZZLES } }, { today, dailies }, false);
  return { ...view, statuses: view.challenges.map(({ status }) => status) };
}

test('a puzzle that was solved offline adds nothing to the streak until the server has counted it', () => {
  expect(
    offlineView({ dailies: { chess: { id: 'day-chess', status: 'solved', isUnsent: true } } }),
  ).toMatchObject({
    statuses: ['open', 'unsent', 'unavailable'],
    streak: { streak: 6, isCounted: false },
    notCounted: 'unsent',
  });
});

test('after midnight yesterday’s puzzles are gone, and the streak shows only if it is sure to be alive', () => {
  const dailies = { chess: { id: 'day-chess', status: 'solved', isUnsent: false } };
  expect(offlineView({ endsIn: -HOUR, isCounted: true, dailies })).toMatchObject({
    statuses: ['unavailable', 'unavailable', 'unavailable'],
    streak: { streak: 6, isCounted: false },
  });
  expect(offlineView({ endsIn: -HOUR }).streak).toBeUndefined();
  expect(offlineView({ endsIn: -HOUR - DAY, isCounted: true }).streak).toBeUndefined();
});
