// Matches as the database holds them.
import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import { games } from '../../games';
import { playThrough, sameJson } from '../../games/moves';
import type { Played } from '../../games/moves';
import { FIRST_MOVE_LIMIT, MOVE_LIMIT } from '../../protocol/constants';
import { award } from '../../protocol/room';
import type { RoomKind } from '../../protocol/room';
import type { MatchUpdate } from '../platform/db/database';
import { parseJson } from '../platform/db/json';
import type { Tables } from '../platform/db/tables';
import { nextDeadline } from './deadlines';
import { clockSchema, pairOf, termsSchema, timingSchema } from './match';
import type { Match, Terms } from './match';

export type MatchRow = Selectable<Tables['matches']>;

/** Format 1 had a bare `clock`, and left the rest to be told from the match's kind. */
const storedTerms = z.extend(z.partial(termsSchema), { clock: z.optional(clockSchema) });
const movesSchema = z.array(z.unknown());
const awardsSchema = pairOf(z.nullable(award));

export function readTerms(json: string, kind: RoomKind): Terms {
  const { clock, ...terms } = parseJson(storedTerms, json);
  const firstMove = kind === 'random' ? FIRST_MOVE_LIMIT : kind === 'private' ? MOVE_LIMIT : null;
  return {
    rated: kind === 'random',
    timeControl: firstMove === null ? null : { firstMove, clock },
    ...terms,
  };
}

/** The columns that an ordinary move changes. */
export const progressOf = (match: Match, graceMs: number): MatchUpdate => ({
  id: match.id,
  version: match.version,
  moves: JSON.stringify(match.moves),
  timing: JSON.stringify(match.timing),
  deadline: nextDeadline(match, graceMs)?.at ?? null,
});

export type Changes = Omit<MatchRow, 'game_type' | 'level' | 'created_at' | keyof Seating>;
export type Seating = Pick<MatchRow, 'kind' | 'player0' | 'player1' | 'start'>;

/** The columns that can change once both players are seated. */
export const changesOf = (match: Match, graceMs: number): Changes => ({
  ...progressOf(match, graceMs),
  status: match.status,
  terms: JSON.stringify(match.terms),
  winner: match.winner,
  reason: match.reason,
  awards: match.status === 'finished' ? JSON.stringify(match.awards) : null,
  finished_at: match.finishedAt,
});

export const seatingOf = ({ source, players, start }: Match): Seating => ({
  kind: source,
  player0: players[0]?.id ?? null,
  player1: players[1]?.id ?? null,
  start: JSON.stringify(start),
});

export const toRow = (match: Match, graceMs: number): MatchRow => ({
  ...changesOf(match, graceMs),
  ...seatingOf(match),
  game_type: match.gameType,
  level: match.level,
  created_at: match.createdAt,
});

/** Only the moves that `known` lacks are played, so a game that goes back and forth between servers costs no more as it grows. */
function playedIn(row: MatchRow, start: unknown, known?: Match): Played {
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

export function fromRow(row: MatchRow, players: Match['players'], known?: Match): Match {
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
    level: row.level,
    status: row.status,
    version: row.version,
    players,
    terms: readTerms(row.terms, row.kind),
    start,
    position,
    moves,
    movers,
    timing,
    winner: row.winner,
    reason: row.reason,
    awards: row.awards ? parseJson(awardsSchema, row.awards) : [null, null],
    createdAt: row.created_at,
    finishedAt: row.finished_at,
  };
}
