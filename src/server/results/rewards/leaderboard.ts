import { sql } from 'kysely';
import { LEADERBOARD_PERIODS, LIMITS } from '../../../protocol/constants';
import type { LeaderboardPeriod } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import type { Calendar, Span } from '../../platform/calendar';
import { NAME_COLUMNS, classOfPupil, personOf } from '../../people';
import { Ranks } from './ranks';

const ALL_TIME = { key: 'all', startsAt: 0, endsAt: Date.UTC(9999, 11, 31) };

const spanOf = (calendar: Calendar, period: LeaderboardPeriod, instant: number): Omit<Span, 'firstDay'> =>
  period === 'all' ? ALL_TIME : calendar.span(period, instant);

/** Each class has a leaderboard of its own, and its pupils are on no other. */
const keyIn = (classId: string | null | undefined, key: string): string =>
  classId ? `${key} ${classId}` : key;

/**
 * Rebuilds the current periods' totals from the results, for one player or for all. Guests and suspended
 * players are not listed.
 */
export async function recountLeaderboard(
  trx: Sql,
  calendar: Calendar,
  now: number,
  userId?: string,
): Promise<void> {
  const theirs = userId ? sql`user_id = ${userId}` : sql`true`;
  await sql`delete from standings where ${theirs}`.execute(trx);
  for (const { key, startsAt, endsAt } of LEADERBOARD_PERIODS.map((period) =>
    spanOf(calendar, period, now),
  )) {
    await sql`
      insert into standings (period, user_id, points, reached, ends_at)
      select cast(${key} as text) || coalesce(' ' || class_id, ''), user_id, sum(points), max(results.id),
        cast(${endsAt} as bigint)
      from results join users on users.id = user_id
      where ${theirs} and points > 0 and finished_at >= ${startsAt} and status = 'member' and banned_at is null
      group by user_id, class_id`.execute(trx);
  }
}

const addPoints = statement((trx, row: Tables['standings']) =>
  trx
    .insertInto('standings')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'period'])
        .doUpdateSet({ points: sql`standings.points + excluded.points`, reached: row.reached }),
    ),
);

/** Adds one result's points to the player's total for each period. */
export function addToLeaderboard(
  tx: Transaction,
  calendar: Calendar,
  { id, user_id, points, finished_at }: { id: number; user_id: string; points: number; finished_at: number },
  classId: string | null,
): void {
  for (const period of LEADERBOARD_PERIODS) {
    const { key, endsAt } = spanOf(calendar, period, finished_at);
    tx.send(addPoints, { period: keyIn(classId, key), user_id, points, reached: id, ends_at: endsAt });
  }
}

/** The leaderboard keeps running totals for each period, so that reading it never sums the results. */
export class Leaderboard {
  private readonly ranks: Ranks;

  constructor(private readonly core: Core) {
    this.ranks = new Ranks(core);
  }

  async top(
    viewerId: string | undefined,
    period: LeaderboardPeriod,
    among?: string[],
  ): Promise<CallReply<'GET /users/leaderboard'>> {
    const { key } = await this.spanFor(viewerId, period);
    const rows = await this.core.db.read
      .selectFrom('standings')
      .innerJoin('users', 'users.id', 'standings.user_id')
      .select(['user_id', ...NAME_COLUMNS, 'points'])
      .where('period', '=', key)
      .$if(among !== undefined, (query) => query.where('user_id', 'in', among ?? []))
      .orderBy('points', 'desc')
      .orderBy('reached')
      .limit(LIMITS.leaderboardRows)
      .execute();
    return rows.map((row) => ({
      ...personOf(row.user_id, row),
      score: row.points,
    }));
  }

  async rankOf(userId: string, period: LeaderboardPeriod): Promise<CallReply<'GET /users/leaderboard/me'>> {
    const span = await this.spanFor(userId, period);
    const endsAt = isoTime(span.endsAt);
    const totals = this.core.db.read.selectFrom('standings').where('period', '=', span.key);
    const own = await totals.select(['points', 'reached']).where('user_id', '=', userId).executeTakeFirst();
    if (!own) return { rank: null, score: 0, endsAt };
    return { rank: await this.ranks.of(own, period, span.key), score: own.points, endsAt };
  }

  private async spanFor(
    viewerId: string | undefined,
    period: LeaderboardPeriod,
  ): Promise<{ key: string; endsAt: number }> {
    const { db, calendar, now } = this.core;
    const { key, endsAt } = spanOf(calendar, period, now());
    return { key: keyIn(await classOfPupil(db.read, viewerId), key), endsAt };
  }

  /** Rebuilds the current periods' totals if the time zone or the week's first day has changed. */
  followCalendar(): Promise<void> {
    const { now, db } = this.core;
    const value = this.core.calendar.name;
    return db.transaction(async (tx) => {
      const changed = await tx.sql
        .insertInto('facts')
        .values({ name: 'calendar', value })
        .onConflict((conflict) =>
          conflict.column('name').doUpdateSet({ value }).where('facts.value', '!=', value),
        )
        .returning('name')
        .executeTakeFirst();
      if (changed) await recountLeaderboard(tx.sql, this.core.calendar, now());
    });
  }
}
