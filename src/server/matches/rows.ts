// These functions turn a match into the database's rows, and back.
import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import { games } from '../../games';
import type { Seat } from '../../games/game';
import { playThrough, playedFrom, sameJson } from '../../games/moves';
import type { Played } from '../../games/moves';
import { positionsInSlices } from '../platform/slices';
import type { MatchUpdate } from '../storage/database';
import { parseJson } from '../storage/json';
import type { Tables } from '../storage/tables';
import { dueAt } from './deadlines';
import { moverIn, publicPosition, turnAt } from './match';
import type { Match } from './match';
import { awardsSchema, termsSchema, timingSchema } from './stored';
import type { Terms } from './stored';

export type MatchRow = Selectable<Tables['matches']>;

const movesSchema = z.array(z.unknown());

export const readTerms = (json: string): Terms => parseJson(termsSchema, json);

/** Returns the columns that an ordinary move changes. */
export const progressOf = (match: Match, graceMs: number): MatchUpdate => ({
  id: match.id,
  version: match.version,
  moves: JSON.stringify(match.moves),
  timing: JSON.stringify(match.timing),
  deadline: dueAt(match, graceMs),
});

export type Changes = Omit<MatchRow, 'game_type' | 'created_at' | keyof Beginning>;
export type Beginning = Pick<MatchRow, 'kind' | 'start'>;
export type PlayerRow = Tables['match_players'];

/** Returns the columns that can change once everyone is seated. */
export function changesOf(match: Match, graceMs: number): Changes {
  // Spreading these into the row would cost ten times as much as naming them.
  const { id, version, moves, timing, deadline } = progressOf(match, graceMs);
  return {
    id,
    version,
    moves,
    timing,
    deadline,
    status: match.status,
    pace: match.pace,
    shown_position:
      match.pace === 'days' && match.status !== 'finished' ? JSON.stringify(publicPosition(match)) : null,
    invitee_id: match.status === 'waiting' ? (match.terms.invitee ?? null) : null,
    group_id: match.status === 'waiting' ? (match.terms.groupId ?? null) : null,
    terms: JSON.stringify(match.terms),
    reason: match.reason,
    awards: match.status === 'finished' ? JSON.stringify(match.awards) : null,
    finished_at: match.finishedAt,
  };
}

/** Returns the columns that change only when a match begins or ends, if at all. */
export const beginningOf = ({ source, start }: Match): Beginning => ({
  kind: source,
  start: JSON.stringify(start),
});

export const toRow = (match: Match, graceMs: number): MatchRow =>
  Object.assign(changesOf(match, graceMs), beginningOf(match), {
    game_type: match.gameType,
    created_at: match.createdAt,
  });

/** Returns null for an empty seat. */
export function playerRowOf(match: Match, seat: Seat): PlayerRow | null {
  const [user_id, bot] = [match.players[seat]?.id ?? null, match.bots[seat] ?? null];
  if (user_id === null && bot === null) return null;
  const to_move = Number(match.pace === 'days' && match.status === 'playing' && moverIn(match) === seat);
  return {
    match_id: match.id,
    seat,
    user_id,
    bot,
    team: match.teams[seat]!,
    place: match.places?.[seat] ?? null,
    to_move,
  };
}

/** This is as much of an earlier copy of a match as spares replaying it. */
export interface Known extends Pick<Match, 'version' | 'start' | 'position' | 'movers'> {
  timing: Pick<Match['timing'], 'takeBacks'>;
}

/** The moves are left out, as they take most of a long game's memory and are quick to read again. */
export const knownOf = ({ version, start, position, movers, timing: { takeBacks } }: Match): Known => ({
  version,
  start,
  position,
  movers,
  timing: { takeBacks },
});

/** Replays a long match with pauses, for `fromRow`. It must not be awaited in a transaction. */
export async function replayInSlices(row: MatchRow): Promise<Known> {
  const game = games[row.game_type];
  const start: unknown = JSON.parse(row.start);
  const moves = parseJson(movesSchema, row.moves);
  const { position, movers } = playedFrom(game, await positionsInSlices(game, { start, moves }), moves);
  return { version: row.version, start, timing: parseJson(timingSchema, row.timing), position, movers };
}

/** Only the moves that `known` lacks are played, so a game that goes back and forth between servers costs no more as it grows. */
function playedIn(row: MatchRow, start: unknown, known?: Known): Played {
  const moves = parseJson(movesSchema, row.moves);
  const isEarlier = known && known.version <= row.version && sameJson(known.start, start);
  const from = isEarlier ? known : { position: start, movers: [] };
  const { position, movers } = playThrough(
    games[row.game_type],
    from.position,
    moves.slice(from.movers.length),
  );
  return { position, moves, movers: [...from.movers, ...movers] };
}

export type Occupants = Pick<Match, 'players' | 'bots' | 'teams' | 'places'>;

export function fromRow(row: MatchRow, occupants: Occupants, known?: Known): Match {
  // A position and a move have whatever shape their game gives them.
  const start: unknown = JSON.parse(row.start);
  const timing = parseJson(timingSchema, row.timing);
  const { position, moves, movers } = playedIn(
    row,
    start,
    known?.timing.takeBacks === timing.takeBacks ? known : undefined,
  );
  return {
    id: row.id,
    gameType: row.game_type,
    source: row.kind,
    pace: row.pace,
    status: row.status,
    version: row.version,
    ...occupants,
    terms: readTerms(row.terms),
    start,
    position,
    moves,
    movers,
    turn: turnAt(row.game_type, position),
    timing,
    reason: row.reason,
    awards: row.awards ? parseJson(awardsSchema, row.awards) : occupants.players.map(() => null),
    createdAt: row.created_at,
    finishedAt: row.finished_at,
  };
}
