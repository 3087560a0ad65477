// These pure functions track what one player has found in a language's daily grid.
import * as z from 'zod/mini';
import { DAY } from '../../../protocol/constants';

export const GOAL = 10;

export const gridRecord = z.object({
  day: z.string(),
  found: z.array(z.string()),
  /** How many days in a row the goal was reached, ending on `lastReached`. */
  streak: z.number(),
  bestStreak: z.number(),
  lastReached: z.nullable(z.string()),
});
export type GridRecord = z.output<typeof gridRecord>;

const NO_RECORD: GridRecord = { day: '', found: [], streak: 0, bestStreak: 0, lastReached: null };

/**
 * Moves a record on to `day`. Nothing is found yet on a new day, and a streak lasts until a whole day passes
 * without the goal.
 */
export function recordOn(day: string, record = NO_RECORD): GridRecord {
  // Another server may already be in tomorrow.
  if (record.day >= day) return record;
  const isUnbroken = record.lastReached !== null && Date.parse(day) - Date.parse(record.lastReached) <= DAY;
  return { ...record, day, found: [], streak: isUnbroken ? record.streak : 0 };
}

export function withWord(record: GridRecord, word: string): GridRecord {
  if (record.found.includes(word)) return record;
  const found = [word, ...record.found];
  if (found.length !== GOAL) return { ...record, found };
  const streak = record.streak + 1;
  return {
    ...record,
    found,
    streak,
    bestStreak: Math.max(streak, record.bestStreak),
    lastReached: record.day,
  };
}
