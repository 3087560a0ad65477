// Each member's row keeps running totals, so that reading a group's standings never touches its history.
import { sql as raw } from 'kysely';
import type { Selectable } from 'kysely';
import type { GroupPeriod } from '../../../protocol/groups';
import type { Calendar } from '../../platform/calendar';
import type { Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';

export const POINT_COLUMNS = ['points', 'week_points', 'month_points', 'scored_at'] as const;
type Totals = Pick<Selectable<Tables['group_members']>, (typeof POINT_COLUMNS)[number]>;

interface Win {
  userId: string;
  /** These are the people who finished behind the winner. */
  beatenIds: string[];
  points: number;
  at: number;
}

type Params = Omit<Win, 'beatenIds'> & { weekFrom: number; monthFrom: number };

/** A prepared statement has a fixed number of parameters, so there is one for each number of people beaten. */
const prepare = (beatenCount: number) =>
  statement((sql, params: Params & Record<`beaten${number}`, string>) => {
    const { userId, points, at, weekFrom, monthFrom } = params;
    const beatenIds = Array.from({ length: beatenCount }, (_, index) => params[`beaten${index}`]!);
    const theirGroups = sql
      .selectFrom('group_members')
      .select('group_id')
      .where('user_id', 'in', beatenIds)
      .where('role', '!=', 'waiting');
    return sql
      .updateTable('group_members')
      .set({
        points: raw`points + ${points}`,
        week_points: raw`case when scored_at >= ${weekFrom} then week_points else 0 end + ${points}`,
        month_points: raw`case when scored_at >= ${monthFrom} then month_points else 0 end + ${points}`,
        scored_at: raw`case when scored_at > ${at} then scored_at else ${at} end`,
      })
      .where('user_id', '=', userId)
      .where('role', '!=', 'waiting')
      .where('group_id', 'in', theirGroups);
  });

const prepared: ReturnType<typeof prepare>[] = [];

/** Adds a win's points, once, in each group that the winner shares with someone whom they beat. */
export function addGroupPoints(tx: Transaction, calendar: Calendar, { beatenIds, ...win }: Win): void {
  if (beatenIds.length === 0) return;
  prepared[beatenIds.length] ??= prepare(beatenIds.length);
  tx.send(prepared[beatenIds.length]!, {
    ...win,
    ...Object.fromEntries(beatenIds.map((id, index) => [`beaten${index}`, id])),
    weekFrom: calendar.span('weekly', win.at).startsAt,
    monthFrom: calendar.span('monthly', win.at).startsAt,
  });
}

/** A total that was last added to in an earlier week or month counts as nothing. */
export function pointsIn(period: GroupPeriod, totals: Totals, calendar: Calendar, now: number): number {
  if (period === 'all') return totals.points;
  if (totals.scored_at < calendar.span(period, now).startsAt) return 0;
  return period === 'weekly' ? totals.week_points : totals.month_points;
}
