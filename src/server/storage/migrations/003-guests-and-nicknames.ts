// Guests, nicknames and avatars, an all-time leaderboard, and shared puzzles.
export const format3 = (): string[] => [
  'alter table users add column nickname text',
  'alter table users add column avatar text',
  'alter table users add column active_at bigint',
  'alter table users add column signed_up_at bigint',
  "create index users_guests on users (active_at) where status = 'guest'",
  'create index users_signed_up on users (signed_up_at) where signed_up_at is not null',

  'alter table results add column against_guest integer not null default 0',
  'create index results_opponent on results (user_id, opponent_id) where opponent_id is not null',
  `insert into standings (period, user_id, points, reached, ends_at)
    select 'all', user_id, sum(points), max(id), 253402214400000 from results
    where points > 0 and user_id not in (select id from users where banned_at is not null)
    group by user_id`,

  'create table shared_puzzles (id text primary key, puzzle text not null, shared_at bigint not null)',
  'create index shared_puzzles_age on shared_puzzles (shared_at)',
];
