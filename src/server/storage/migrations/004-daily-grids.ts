// The word game's daily grids.
export const format4 = (): string[] => [
  'create table daily_grids (day text not null, language text not null, deal text not null, ends_at bigint not null, primary key (day, language))',
  `create table grid_records (
    user_id text not null references users (id) on delete cascade,
    language text not null,
    record text not null,
    primary key (user_id, language))`,
];
