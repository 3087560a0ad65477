import { expect, test } from 'vitest';
import { insert, storedInFormat, user } from '../../testing/old-data';
import { DATABASES, startSite } from '../../testing/site';

const [LONG_AGO, TWO_DAYS_AGO, YESTERDAY, TODAY] = ['2025-11-05', '2025-12-30', '2025-12-31', '2026-01-01'];

const puzzle = (user_id, kind, lastSolved, streak, bestStreak = streak) =>
  insert('puzzle_attempts', {
    user_id,
    kind,
    attempt: JSON.stringify({ record: { solved: bestStreak, streak, bestStreak, lastSolved } }),
  });
const grid = (user_id, language, lastReached, streak, bestStreak = streak) =>
  insert('grid_records', {
    user_id,
    language,
    record: JSON.stringify({ day: TODAY, found: [], streak, bestStreak, lastReached }),
  });

const FORMAT_9 = [
  ...['a', 'b', 'c', 'd', 'e'].map((id) => user(id, 'Layla', 'Haddad')),
  insert('daily_puzzles', { day: `${TODAY}-chess`, puzzle: '{}' }),
  // The longest streak has lapsed, and the grid's is the best of the others.
  puzzle('a', 'daily', LONG_AGO, 30),
  puzzle('a', 'daily-chess', YESTERDAY, 2),
  grid('a', 'ar', YESTERDAY, 7),
  // Today's chess puzzle carries on the streak of Connect 4.
  puzzle('b', 'daily', YESTERDAY, 10),
  puzzle('b', 'daily-chess', TODAY, 1),
  // The longer streak lapsed last night.
  grid('c', 'en', TWO_DAYS_AGO, 9),
  puzzle('c', 'daily', YESTERDAY, 2, 4),
  grid('d', 'ar', LONG_AGO, 0, 5),
  puzzle('e', 'daily', null, 0),
  puzzle('e', 'easy', null, 0),
];

test.each(DATABASES)('on %s, the one streak starts from the best current one', async (database) => {
  const { sql } = await startSite(await storedInFormat(9, database, FORMAT_9));
  expect(await sql.selectFrom('streaks').selectAll().orderBy('user_id').execute()).toMatchObject([
    { user_id: 'a', last_day: YESTERDAY, days: 7, best: 30 },
    { user_id: 'b', last_day: TODAY, days: 11, best: 11 },
    { user_id: 'c', last_day: YESTERDAY, days: 2, best: 9 },
    { user_id: 'd', last_day: LONG_AGO, days: 0, best: 5 },
  ]);
});
