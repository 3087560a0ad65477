// Players and puzzles have ratings, and a player has a latest three-minute run.
const OWNER = 'user_id text not null references users (id) on delete cascade, game_type text not null';
const GLICKO =
  'rating double precision not null, deviation double precision not null, volatility double precision not null';

export const format16 = (): string[] => [
  `create table puzzle_solvers (
    ${OWNER}, ${GLICKO}, tries integer not null, rated_at bigint not null, seen text not null,
    primary key (user_id, game_type))`,
  `create table puzzle_ratings (game_type text not null, key text not null, ${GLICKO}, primary key (game_type, key))`,
  `create table puzzle_runs (${OWNER}, run text not null, primary key (user_id, game_type))`,
];
