// A player's separate streaks become one. Players also get a board style, and each day a pack of puzzles.
import type { Dialect } from '../statement';

const CREATE_STREAKS = `create table streaks (
  user_id text primary key references users (id) on delete cascade,
  last_day text not null, days integer not null, best integer not null, days_before_gap integer not null)`;

/**
 * Each game's puzzle and each language's grid had its own streak. The longest of those that ended last is kept.
 * If the player has already played on the site's latest day, a streak that ended the day before is still current,
 * and gains that day.
 */
function mergeStreaks(dialect: Dialect['name']): string {
  const field = (column: string, ...path: string[]): string =>
    dialect === 'sqlite'
      ? `json_extract(${column}, '$.${path.join('.')}')`
      : `(${column}::jsonb #>> '{${path.join(',')}}')`;
  const run = (column: string, lastDay: string, ...path: string[]): string => `
    user_id, ${field(column, ...path, lastDay)} as last_day,
    cast(${field(column, ...path, 'streak')} as integer) as days,
    cast(${field(column, ...path, 'bestStreak')} as integer) as best`;
  const dayAfter =
    dialect === 'sqlite' ? "date(last_day, '+1 day')" : "to_char(last_day::date + 1, 'YYYY-MM-DD')";
  return `with
    runs as (
      select ${run('attempt', 'lastSolved', 'record')} from puzzle_attempts where kind = 'daily'
      union all select ${run('record', 'lastReached')} from grid_records),
    latest as (select user_id, max(last_day) as day from runs where last_day is not null group by user_id),
    site as (select max(day) as day from (select day from daily_puzzles union select day from daily_grids) as dealt),
    merged as (
      select runs.user_id, latest.day, max(best) as best, max(case
        when last_day = latest.day then days
        when ${dayAfter} = latest.day and latest.day = site.day then days + 1
        else 0 end) as days
      from runs join latest on latest.user_id = runs.user_id cross join site
      group by runs.user_id, latest.day)
    insert into streaks select user_id, day, days, case when days > best then days else best end, 0 from merged`;
}

export const format11 = (dialect: Dialect['name']): string[] => [
  CREATE_STREAKS,
  mergeStreaks(dialect),
  'create table puzzle_packs (day text primary key, puzzles text not null, ends_at bigint not null)',
  'alter table users add column board_style text',
];
