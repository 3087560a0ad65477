// Games over days may far outnumber live ones, so no query about live games may have to read past them.
export const format12 = (): string[] => [
  'alter table matches add column shown_position text',
  "alter table presence add column boards text not null default ''",
  ...['deadline', 'waiting', 'live'].map((index) => `drop index matches_${index}`),
  'create index matches_deadline on matches (pace, deadline) where deadline is not null',
  "create index matches_waiting on matches (pace, kind, game_type, created_at) where status = 'waiting'",
  "create index matches_live on matches (created_at) where status = 'playing' and kind = 'random' and pace = 'live'",
];
