// Names in tournaments are looked up, a refund has a date, and solo games are swept.

/** Earlier formats copied a player's usual name into each entry, with a number after it if it was taken. */
function forgetCopiesOf(name: string): string[] {
  const usual = `(select ${name} from users where users.id = player_id)`;
  const number = `substr(alias, length(${usual}) + 2)`;
  return [
    `update tournament_players set alias = null where alias = ${usual}`,
    `update tournament_players set alias = null, namesake = cast(${number} as integer)
      where alias = ${usual} || ' ' || ${number} and length(${number}) between 1 and 4
        and rtrim(${number}, '0123456789') = ''`,
  ];
}

const SOLO_GAMES_OF_DELETED = `(select matches.id from matches
  join users on users.id = coalesce(player0, player1) where level is not null and users.status = 'deleted')`;

const LOOK_NAMES_UP = [
  'alter table tournament_players add column alias text',
  'alter table tournament_players add column namesake integer',
  'alter table tournament_players add column is_expelled integer not null default 0',
  "update tournament_players set alias = name where name != ''",
  "update tournament_players set is_expelled = 1 where status = 'removed'" +
    ' and player_id not in (select id from users where banned_at is not null)',
  ...forgetCopiesOf('nickname'),
  ...forgetCopiesOf("trim(first_name || ' ' || last_name)"),
  // A name that has the family name in it is a copy from before the first name was changed.
  `update tournament_players set alias = null where exists (
    select 1 from users where users.id = player_id and length(last_name) > 1
      and replace(alias, ' ' || last_name, '') != alias)`,
  'alter table tournament_players drop column name',
  'alter table tournament_players drop column avatar',

  'alter table reports add column alias_in text',
  `update reports set alias_in = (
    select min(entry.tournament_id) from tournament_players entry
    where entry.player_id = subject_id and entry.alias = reports.name) where tournament_id is null`,

  `create table kept_names (
    tournament_id text not null references tournaments (id) on delete cascade, player_id text not null,
    name text not null, expires_at bigint not null, primary key (tournament_id, player_id))`,
  'create index kept_names_expiry on kept_names (expires_at)',
];

/** A knockout that ended before its final was won gave first place to everyone who was still in it. */
const UNCROWN = `update tournament_players set place = null where place = 1 and tournament_id in (
  select id from tournaments where plan like '%"format":"knockout"%' and (
    (select count(*) from tournament_players first where first.tournament_id = tournaments.id and first.place = 1) > 1
    or exists (select 1 from tournament_games game
      where game.tournament_id = tournaments.id and game.round = tournaments.round and table_number > 0)))`;

export const format8 = (): string[] => [
  ...LOOK_NAMES_UP,
  UNCROWN,
  'alter table tournaments add column is_hidden integer not null default 0',
  'alter table tournaments add column is_stalled integer not null default 0',
  'alter table results add column refunded_at bigint',

  `create index matches_solo_unscored on matches (finished_at)
    where level is not null and (reason = 'abandoned' or kind = 'practice')`,
  // SQLite migrates with its foreign keys off, so nothing cascades.
  ...['seats', 'results', 'reviews', 'mistakes'].map(
    (table) => `delete from ${table} where match_id in ${SOLO_GAMES_OF_DELETED}`,
  ),
  `delete from matches where id in ${SOLO_GAMES_OF_DELETED}`,
];
