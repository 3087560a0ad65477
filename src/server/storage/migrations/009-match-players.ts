// A match's players move to a table of their own, so that there can be any number of them.
const playersIn = (seat: number): string => `
  insert into match_players (match_id, seat, user_id, bot, team, place, to_move)
  select id, ${seat}, player${seat}, case when player${seat} is null then level end, ${seat},
    case when winner = ${seat} or reason in ('draw', 'agreement') then 1 when winner is not null then 2 end, 0
  from matches where player${seat} is not null or level is not null`;

export const format9 = (): string[] => [
  `create table match_players (
    match_id text not null references matches (id) on delete cascade, seat integer not null,
    user_id text references users (id), bot text, team integer not null, place integer, to_move integer not null,
    primary key (match_id, seat))`,
  playersIn(0),
  playersIn(1),
  'create index match_players_user on match_players (user_id) where user_id is not null',

  // A browser used to restart a bot that had not moved. The server now finds it by its deadline.
  "update matches set deadline = 0 where status = 'playing' and level is not null",

  ...['player0', 'player1', 'solo_unscored'].map((index) => `drop index matches_${index}`),
  ...['player0', 'player1', 'winner', 'level'].map((column) => `alter table matches drop column ${column}`),
  "alter table matches add column pace text not null default 'live'",
  `create index matches_solo_unscored on matches (finished_at)
    where kind = 'practice' or (kind = 'computer' and reason = 'abandoned')`,
];
