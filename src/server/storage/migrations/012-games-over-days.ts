// Games over days may far outnumber live ones, so no query about live games may have to read past them.
import type { Dialect } from '../statement';

export const format12 = (dialect: Dialect['name']): string[] => [
  'alter table matches add column shown_position text',
  "alter table presence add column boards text not null default ''",
  ...['deadline', 'waiting', 'live'].map((index) => `drop index matches_${index}`),
  'create index matches_deadline on matches (pace, deadline) where deadline is not null',
  "create index matches_waiting on matches (pace, kind, game_type, created_at) where status = 'waiting'",
  "create index matches_live on matches (created_at) where status = 'playing' and kind = 'random' and pace = 'live'",
  "create index seats_online on seats (user_id) where slot = 'online'",
  'alter table matches add column invitee_id text',
  `update matches set invitee_id = ${dialect === 'sqlite' ? 'terms' : 'terms::jsonb'} ->> 'invitee' where status = 'waiting'`,
  'create index matches_invitee on matches (invitee_id) where invitee_id is not null',
];
