import { sql } from 'kysely';
import { LIMITS, PERIODS } from '../../protocol/constants';
import type { Period } from '../../protocol/constants';
import type { CallReply } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Sql, Transaction } from '../platform/db/database';
import { statement } from '../platform/db/statement';
import type { Tables } from '../platform/db/tables';
import type { Calendar } from '../platform/calendar';
import { Ranks } from './ranks';

/** Rebuilds the current periods from the ledger, for one player or for all who are not banned. */
export async function recount(trx: Sql, calendar: Calendar, now: number, userId?: string): Promise<void> {
  const theirs = userId ? sql`user_id = ${userId}` : sql`true`;
  await sql`delete from standings where ${theirs}`.execute(trx);
  for (const { key, startsAt, endsAt } of PERIODS.map((period) => calendar.span(period, now))) {
    await sql`
      insert into standings (period, user_id, points, reached, ends_at)
      select cast(${key} as text), user_id, sum(points), max(id), cast(${endsAt} as bigint) from results
      where ${theirs} and points > 0 and finished_at >= ${startsAt}
        and user_id not in (select id from users where banned_at is not null)
      group by user_id`.execute(trx);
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

/** Adds a line of the ledger to each period's totals. */
export function addToStandings(
  tx: Transaction,
  calendar: Calendar,
  { id, user_id, points, finished_at }: { id: number; user_id: string; points: number; finished_at: number },
): void {
  for (const period of PERIODS) {
    const { key, endsAt } = calendar.span(period, finished_at);
    tx.send(addPoints, { period: key, user_id, points, reached: id, ends_at: endsAt });
  }
}

/** Running totals per period, so that reading the board never sums the ledger. */
export class Leaderboard {
  private readonly ranks: Ranks;

  constructor(private readonly core: Core) {
    this.ranks = new Ranks(core);
  }

  async top(period: Period): Promise<CallReply<'GET /users/leaderboard'>> {
    const rows = await this.core.db.read
      .selectFrom('standings')
      .innerJoin('users', 'users.id', 'standings.user_id')
      .select(['user_id', 'first_name', 'last_name', 'points'])
      .where('period', '=', this.core.calendar.span(period, this.core.now()).key)
      .orderBy('points', 'desc')
      .orderBy('reached')
      .limit(LIMITS.leaderboardRows)
      .execute();
    return rows.map((row) => ({
      userId: row.user_id,
      fullName: fullNameOf(row.first_name, row.last_name),
      score: row.points,
    }));
  }

  async rankOf(userId: string, period: Period): Promise<CallReply<'GET /users/leaderboard/me'>> {
    const span = this.core.calendar.span(period, this.core.now());
    const endsAt = isoTime(span.endsAt);
    const standings = this.core.db.read.selectFrom('standings').where('period', '=', span.key);
    const own = await standings
      .select(['points', 'reached'])
      .where('user_id', '=', userId)
      .executeTakeFirst();
    if (!own) return { rank: null, score: 0, endsAt };
    return { rank: await this.ranks.of(own, period, span.key), score: own.points, endsAt };
  }

  /** Recounts the current periods from the ledger if the time zone or the week's first day has changed. */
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
      if (changed) await recount(tx.sql, this.core.calendar, now());
    });
  }
}
