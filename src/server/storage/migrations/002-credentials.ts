// A user gets a status, and credentials apart. Every foreign key gets an index.
import type { Dialect } from '../statement';

/** Format 1 marked a deleted account by its empty hash. */
const STATUS = `case when password_hash = '' then 'deleted' when confirmed_at is null then 'unconfirmed' else 'member' end`;

const KEPT =
  'id, first_name, last_name, language, is_admin, next_path, tally, created_at, confirmed_at, banned_at, friend_code';

const RESHAPE_USERS = {
  postgres: [
    'alter table users add column status text',
    `update users set status = ${STATUS}`,
    'alter table users alter column status set not null, drop column email, drop column password_hash',
    'drop index users_unconfirmed',
  ],
  // SQLite cannot drop a unique column, so the table is made anew.
  sqlite: [
    `create table new_users (
      id text primary key, first_name text not null, last_name text not null, language text not null,
      is_admin integer not null default 0, next_path text, tally text not null default '{}',
      created_at bigint not null, confirmed_at bigint, banned_at bigint, friend_code text not null unique,
      status text not null)`,
    `insert into new_users (${KEPT}, status) select ${KEPT}, ${STATUS} from users`,
    'drop table users',
    'alter table new_users rename to users',
    'create index users_banned on users (id) where banned_at is not null',
  ],
};

export const format2 = (dialect: Dialect['name']): string[] => [
  `create table credentials (
    user_id text primary key references users (id) on delete cascade, email text not null unique,
    password_hash text not null)`,
  "insert into credentials select id, email, password_hash from users where password_hash != ''",
  ...RESHAPE_USERS[dialect],
  "create index users_unconfirmed on users (created_at) where status = 'unconfirmed'",

  'create index matches_player0 on matches (player0) where player0 is not null',
  'create index matches_player1 on matches (player1) where player1 is not null',
  'create index seats_match on seats (match_id)',
  'create index link_tokens_expiry on link_tokens (expires_at)',
  "create index matches_unplayed on matches (finished_at) where reason in ('cancelled', 'aborted')",
];
