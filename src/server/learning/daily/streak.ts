// A player has one streak: the days in a row on which they finished any of the day's challenges.
import { DAY } from '../../../protocol/constants';
import type { Today } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import type { Tables } from '../../storage/tables';

export type Streak = Omit<Tables['streaks'], 'user_id'>;

const NO_STREAK: Streak = { last_day: '1970-01-01', days: 0, best: 0, days_before_gap: 0 };

const daysSince = ({ last_day }: Streak, day: string): number =>
  (Date.parse(day) - Date.parse(last_day)) / DAY;

/** A streak lasts until a whole day passes without a finished challenge. */
export const streakOn = (day: string, streak: Streak): Pick<Today, 'streak' | 'bestStreak'> => ({
  streak: daysSince(streak, day) <= 1 ? streak.days : 0,
  bestStreak: streak.best,
});

/** Yesterday's puzzle can be finished after one of today's challenges, and then it closes the gap between them. */
export function withDay(streak: Streak, day: string): Streak {
  const withLength = (days: number, rest: Partial<Streak>): Streak => ({
    ...streak,
    days,
    best: Math.max(days, streak.best),
    days_before_gap: 0,
    ...rest,
  });
  const since = daysSince(streak, day);
  if (since === 1) return withLength(streak.days + 1, { last_day: day });
  if (since > 1) return withLength(1, { last_day: day, days_before_gap: since === 2 ? streak.days : 0 });
  if (since === -1 && streak.days === 1) return withLength(streak.days_before_gap + 2, {});
  return streak;
}

export async function readStreak(sql: Sql, userId: string): Promise<Streak> {
  const row = await sql
    .selectFrom('streaks')
    .select(['last_day', 'days', 'best', 'days_before_gap'])
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row ?? NO_STREAK;
}

export const currentStreak = async (
  { db, calendar, now }: Core,
  userId: string,
): Promise<Pick<Today, 'streak' | 'bestStreak'>> =>
  streakOn(calendar.span('daily', now()).firstDay, await readStreak(db.read, userId));

/** The user must be locked. Counting a day twice changes nothing. */
export async function countDay(sql: Sql, userId: string, day: string): Promise<void> {
  const streak = withDay(await readStreak(sql, userId), day);
  await sql
    .insertInto('streaks')
    .values({ user_id: userId, ...streak })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(streak))
    .execute();
}
