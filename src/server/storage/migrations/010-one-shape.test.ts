import { expect, test } from 'vitest';
import { insert, storedInFormat, user } from '../../testing/old-data';
import { DATABASES, startSite } from '../../testing/site';

const NOW = Date.UTC(2026, 0, 14, 12);
const clock = { initial: 60_000, increment: 1000 };
const COMPLETE = { rated: false, timeControl: null, allowGuests: true };

const match = (id, kind, terms) =>
  insert('matches', {
    ...{ id, kind, game_type: 'xo', status: 'finished', version: 1, start: '[]', moves: '[]', timing: '{}' },
    ...{ terms: JSON.stringify(terms), reason: 'resign', created_at: NOW, finished_at: NOW },
  });
const review = (match_id, move) => insert('reviews', { match_id, moves: JSON.stringify([move]) });
const token = (hash, kind) => insert('link_tokens', { hash, kind, user_id: 'a', expires_at: 2 * NOW });
const logEntry = { action: 'dismiss', reason: 'Fine', detail: '{}', created_at: NOW };

const FORMAT_9 = [
  user('a', 'Layla', 'Haddad'),
  match('A', 'random', { clock, ratings: [null, null] }),
  match('B', 'private', { invitee: 'a' }),
  match('C', 'computer', {}),
  match('D', 'random', COMPLETE),
  review('A', { ply: 0 }),
  review('B', { ply: 0, options: [] }),
  review('C', { ply: 0, estimate: {} }),
  ...['2026-01-14', '2026-01-14-chess'].map((day) => insert('daily_puzzles', { day, puzzle: day })),
  ...['daily', 'hard', 'medium-chess'].map((kind) =>
    insert('puzzle_attempts', { user_id: 'a', kind, attempt: JSON.stringify(kind) }),
  ),
  token('link', 'reset'),
  token('request', 'receipt'),
  insert('moderation_log', { ...logEntry, request_id: 'one' }),
];

test.each(DATABASES)('on %s, data that had several shapes comes out in one', async (database) => {
  const { sql } = await startSite(await storedInFormat(9, database, FORMAT_9), { clock: { now: NOW } });
  const rowsOf = (table, order) => sql.selectFrom(table).selectAll().orderBy(order).execute();

  expect((await rowsOf('matches', 'id')).map(({ terms }) => JSON.parse(terms))).toEqual([
    { rated: true, timeControl: { firstMove: 120_000, clock }, ratings: [null, null] },
    { rated: false, timeControl: { firstMove: 600_000 }, invitee: 'a' },
    { rated: false, timeControl: null },
    COMPLETE,
  ]);
  expect(await rowsOf('reviews', 'match_id')).toMatchObject([{ match_id: 'B' }, { match_id: 'C' }]);
  expect(await rowsOf('daily_puzzles', 'game_type')).toEqual([
    { day: '2026-01-14', game_type: 'chess', puzzle: '2026-01-14-chess' },
    { day: '2026-01-14', game_type: 'connect4', puzzle: '2026-01-14' },
  ]);
  expect(await rowsOf('puzzle_attempts', 'kind')).toEqual([
    { user_id: 'a', game_type: 'connect4', kind: 'daily', attempt: '"daily"' },
    { user_id: 'a', game_type: 'connect4', kind: 'hard', attempt: '"hard"' },
    { user_id: 'a', game_type: 'chess', kind: 'medium', attempt: '"medium-chess"' },
  ]);
  expect(await rowsOf('link_tokens', 'hash')).toMatchObject([{ hash: 'link' }]);
  expect(await rowsOf('receipts', 'hash')).toMatchObject([{ hash: 'request', user_id: 'a' }]);
  expect(await rowsOf('moderation_log', 'id')).toEqual([
    { id: 1, admin_id: null, subject_id: null, ...logEntry },
  ]);
});
