// These functions convert between tournaments and their database rows.
import type { Selectable } from 'kysely';
import { parseJson } from '../../storage/json';
import type { Tables } from '../../storage/tables';
import { entryNameOf, personOf } from '../../people';
import type { Named } from '../../people';
import { endingSchema, planSchema, rankedIn } from './tournament';
import type { Entrant, Game, Tournament } from './tournament';

export type Row = Selectable<Tables['tournaments']>;
type PlayerRow = Tables['tournament_players'];
type GameRow = Tables['tournament_games'];

export const fromRow = (row: Row): Omit<Tournament, 'entrants' | 'games'> => ({
  id: row.id,
  hostId: row.host_id,
  groupId: row.group_id,
  name: row.is_hidden ? '' : row.name,
  plan: parseJson(planSchema, row.plan),
  isListed: row.is_listed === 1 && !row.is_hidden,
  isStalled: row.is_stalled === 1,
  status: row.status,
  round: row.round,
  version: row.version,
  startsAt: row.starts_at,
  pausedAt: row.paused_at,
  endsAt: row.ends_at,
});

/** Returns the columns that change as a tournament goes on. */
export const progressOf = (tournament: Tournament): Partial<Row> => ({
  is_stalled: Number(tournament.isStalled),
  status: tournament.status,
  round: tournament.round,
  player_count: rankedIn(tournament).length,
  paused_at: tournament.pausedAt,
  ends_at: tournament.endsAt,
});

export function entrantFrom(row: PlayerRow & Named): Omit<Entrant, 'games'> {
  const { player_id: id, alias, namesake, status, lot, place, joined_at: joinedAt } = row;
  const { fullName, avatar } = personOf(id, row);
  const name = entryNameOf(fullName, row);
  return {
    id,
    name,
    alias,
    namesake,
    isExpelled: row.is_expelled === 1,
    avatar,
    status,
    lot,
    place,
    joinedAt,
  };
}

export const entrantRow = ({ id, version }: Tournament, entrant: Omit<Entrant, 'games'>): PlayerRow => ({
  tournament_id: id,
  player_id: entrant.id,
  alias: entrant.alias,
  namesake: entrant.namesake,
  is_expelled: Number(entrant.isExpelled),
  status: entrant.status,
  lot: entrant.lot,
  place: entrant.place,
  version,
  joined_at: entrant.joinedAt,
});

export const gameFrom = (row: GameRow): Game => ({
  number: row.number,
  round: row.round,
  table: row.table_number,
  players: [row.player0, row.player1],
  matchId: row.match_id,
  ending: row.ending === null ? null : parseJson(endingSchema, row.ending),
});

export const gameRow = ({ id, version }: Tournament, game: Game): GameRow => ({
  tournament_id: id,
  number: game.number,
  round: game.round,
  table_number: game.table,
  player0: game.players[0],
  player1: game.players[1],
  match_id: game.matchId,
  ending: game.ending && JSON.stringify(game.ending),
  version,
});
