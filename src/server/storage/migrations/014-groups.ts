// Clubs and classes, the pupils whom a teacher makes, and the lessons that an account has finished.
export const format14 = (): string[] => [
  `create table groups (
    id text primary key, kind text not null, name text not null, code text not null unique,
    open_games text, season_from bigint, created_at bigint not null)`,
  `create table group_members (
    group_id text not null references groups (id) on delete cascade,
    user_id text not null references users (id) on delete cascade,
    role text not null, joined_at bigint not null,
    points integer not null default 0, week_points integer not null default 0,
    month_points integer not null default 0, scored_at bigint not null default 0,
    primary key (group_id, user_id))`,
  'create index group_members_user on group_members (user_id)',
  `create table group_removals (
    group_id text not null references groups (id) on delete cascade,
    user_id text not null references users (id) on delete cascade,
    primary key (group_id, user_id))`,
  'create index group_removals_user on group_removals (user_id)',
  'alter table matches add column group_id text',
  'create index matches_group on matches (group_id) where group_id is not null',
  'alter table users add column class_id text',
  `create table pupil_cards (
    user_id text primary key references users (id) on delete cascade,
    code_hash text not null unique, created_at bigint not null)`,
  `create table lessons_done (
    user_id text not null references users (id) on delete cascade,
    lesson text not null, done_at bigint not null,
    primary key (user_id, lesson))`,
  'alter table tournaments add column group_id text',
  'create index tournaments_group on tournaments (group_id, created_at) where group_id is not null',
];
