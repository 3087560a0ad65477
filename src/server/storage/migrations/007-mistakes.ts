// A player's own blunders, to be put right.
export const format7 = (): string[] => [
  'alter table results add column studied integer not null default 0',
  `create table mistakes (
    user_id text not null references users (id) on delete cascade, id text not null,
    match_id text not null references matches (id) on delete cascade, ply integer not null,
    played_at bigint not null, missed_at bigint, solved_at bigint, primary key (user_id, id))`,
  'create index mistakes_match on mistakes (match_id)',
  'create index mistakes_solved on mistakes (solved_at) where solved_at is not null',
];
