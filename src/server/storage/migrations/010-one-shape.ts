// Each kind of data gets one shape, so that no reader has to know which release wrote it.
import type { Dialect } from '../statement';

const OWNER = 'user_id text not null references users (id) on delete cascade';

/** The first format stored a bare clock, and left the rating and the time limits to be told from the match's kind. */
function completeTerms(dialect: Dialect['name']): string[] {
  const json = dialect === 'sqlite' ? 'terms' : 'terms::jsonb';
  const clock = `coalesce(',"clock":' || cast(${json} -> 'clock' as text), '')`;
  const implied = `case kind
    when 'random' then '{"rated":true,"timeControl":{"firstMove":120000' || ${clock} || '}}'
    when 'private' then '{"rated":false,"timeControl":{"firstMove":600000' || ${clock} || '}}'
    else '{"rated":false,"timeControl":null}' end`;
  const merged =
    dialect === 'sqlite'
      ? `json_patch(${implied}, json_remove(terms, '$.clock'))`
      : `((${implied})::jsonb || (terms::jsonb - 'clock'))::text`;
  return [`update matches set terms = ${merged} where terms not like '%"timeControl"%'`];
}

/** A review from the first format lacks the moves that could have been made. It is worked out again when it is wanted. */
const DROP_PARTIAL_REVIEWS = `delete from reviews where moves not like '%"options"%' and moves not like '%"estimate"%'`;

/** A puzzle's game was a suffix on its day or its kind, and Connect 4 had none. */
const PUZZLES_BY_GAME = [
  `create table daily_puzzles_by_game (
    day text not null, game_type text not null, puzzle text not null, primary key (day, game_type))`,
  `insert into daily_puzzles_by_game
    select substr(day, 1, 10), case when length(day) > 10 then substr(day, 12) else 'connect4' end, puzzle
    from daily_puzzles`,
  'drop table daily_puzzles',
  'alter table daily_puzzles_by_game rename to daily_puzzles',

  `create table puzzle_attempts_by_game (
    ${OWNER}, game_type text not null, kind text not null, attempt text not null,
    primary key (user_id, game_type, kind))`,
  ...['daily', 'easy', 'medium', 'hard'].map(
    (kind) => `insert into puzzle_attempts_by_game
      select user_id, case kind when '${kind}' then 'connect4' else substr(kind, ${kind.length + 2}) end, '${kind}', attempt
      from puzzle_attempts where kind like '${kind}%'`,
  ),
  'drop table puzzle_attempts',
  'alter table puzzle_attempts_by_game rename to puzzle_attempts',
];

/** Three tables each remembered requests in a way of their own. */
const GATHER_RECEIPTS = [
  `create table receipts (hash text primary key, ${OWNER}, result text, expires_at bigint not null)`,
  'create index receipts_user on receipts (user_id)',
  'create index receipts_expiry on receipts (expires_at)',
  "insert into receipts select hash, user_id, null, expires_at from link_tokens where kind = 'receipt'",
  "delete from link_tokens where kind = 'receipt'",
  'alter table tournaments drop column request_id',
];

const DROP_REQUEST_IDS_FROM_LOG = {
  postgres: ['alter table moderation_log drop column request_id'],
  // SQLite cannot drop a unique column, so the table is rebuilt.
  sqlite: [
    `create table new_moderation_log (
      id integer primary key autoincrement, admin_id text, subject_id text, action text not null,
      reason text not null, detail text not null, created_at bigint not null)`,
    `insert into new_moderation_log
      select id, admin_id, subject_id, action, reason, detail, created_at from moderation_log`,
    'drop table moderation_log',
    'alter table new_moderation_log rename to moderation_log',
    'create index moderation_log_subject on moderation_log (subject_id, id)',
  ],
};

export const format10 = (dialect: Dialect['name']): string[] => [
  ...completeTerms(dialect),
  DROP_PARTIAL_REVIEWS,
  ...PUZZLES_BY_GAME,
  ...GATHER_RECEIPTS,
  ...DROP_REQUEST_IDS_FROM_LOG[dialect],
];
