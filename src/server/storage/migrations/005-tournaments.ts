// Tournaments.
const PART_OF = 'tournament_id text not null references tournaments (id) on delete cascade';

export const format5 = (): string[] => [
  `create table tournaments (
    id text primary key, host_id text not null, request_id text, name text not null, plan text not null,
    is_listed integer not null, status text not null, round integer not null, player_count integer not null,
    version integer not null, created_at bigint not null, starts_at bigint, paused_at bigint,
    ends_at bigint not null)`,
  'create index tournaments_host on tournaments (host_id, created_at)',
  "create index tournaments_open on tournaments (ends_at) where status != 'finished'",
  'create index tournaments_listed on tournaments (ends_at) where is_listed = 1',
  "create index tournaments_unplayed on tournaments (ends_at) where status = 'finished' and round = 0",

  `create table tournament_players (
    ${PART_OF}, player_id text not null, name text not null, avatar text not null, status text not null,
    lot double precision not null, place integer, version integer not null, joined_at bigint not null,
    primary key (tournament_id, player_id))`,
  'create index tournament_players_player on tournament_players (player_id, joined_at)',
  'create index tournament_players_changes on tournament_players (tournament_id, version)',

  `create table tournament_games (
    ${PART_OF}, number integer not null, round integer not null, table_number integer not null,
    player0 text not null, player1 text, match_id text, ending text, version integer not null,
    primary key (tournament_id, number))`,
  'create index tournament_games_changes on tournament_games (tournament_id, version, number)',
  'create index tournament_games_on on tournament_games (match_id) where ending is null',
];
