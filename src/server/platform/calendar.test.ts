import { expect, test } from 'vitest';
import { Calendar } from './calendar';

test.each([
  ['UTC', 6, 'weekly', '2026-01-02T23:59Z', '2025-12-27T00:00Z', '2026-01-03T00:00Z'],
  ['UTC', 1, 'weekly', '2026-01-05T00:00Z', '2026-01-05T00:00Z', '2026-01-12T00:00Z'],
  ['Asia/Kathmandu', 6, 'monthly', '2026-12-31T18:15Z', '2026-12-31T18:15Z', '2027-01-31T18:15Z'],
  ['Europe/London', 6, 'daily', '2026-03-29T12:00Z', '2026-03-29T00:00Z', '2026-03-29T23:00Z'],
  ['America/New_York', 0, 'weekly', '2026-11-03T12:00Z', '2026-11-01T04:00Z', '2026-11-08T05:00Z'],
  ['Africa/Cairo', 6, 'daily', '2026-10-29T21:30Z', '2026-10-28T21:00Z', '2026-10-29T22:00Z'],
])('in %s, weeks from day %i, the %s period around %s', (zone, weekStart, period, instant, from, to) => {
  expect(new Calendar(zone, weekStart).span(period, Date.parse(instant))).toMatchObject({
    startsAt: Date.parse(from),
    endsAt: Date.parse(to),
  });
});
