// Matches as the database holds them.
import type { Selectable } from 'kysely';
import { games } from '../../games';
import type { GameType } from '../../games';
import { playThrough } from '../../games/moves';
import { fullNameOf } from '../../protocol/text';
import type { Sql, Transaction } from '../platform/db/database';
import type { Tables } from '../platform/db/tables';
import { nextDeadline } from './deadlines';
import type { Match, Player, Terms, Timing } from './match';

export type MatchRow = Selectable<Tables['matches']>;

type FixedColumn = 'id' | 'game_type' | 'kind' | 'level' | 'created_at';

export const ONLINE_SLOT = 'online';
export const computerSlot = (gameType: GameType): string => `computer:${gameType}`;
/** Apart from the computer's, so that trying a position again abandons no game. */
export const retrySlot = (gameType: GameType): string => `retry:${gameType}`;

/** The columns that an ordinary move changes. */
export const progressOf = (
  match: Match,
  graceMs: number,
): Pick<MatchRow, 'version' | 'moves' | 'timing' | 'deadline'> => ({
  version: match.version,
  moves: JSON.stringify(match.moves),
  timing: JSON.stringify(match.timing),
  deadline: nextDeadline(match, graceMs)?.at ?? null,
});

/** Every column that can change. */
export const changesOf = (match: Match, graceMs: number): Omit<MatchRow, FixedColumn> => ({
  ...progressOf(match, graceMs),
  status: match.status,
  player0: match.players[0]?.id ?? null,
  player1: match.players[1]?.id ?? null,
  start: JSON.stringify(match.start),
  terms: JSON.stringify(match.terms),
  winner: match.winner,
  reason: match.reason,
  awards: match.status === 'finished' ? JSON.stringify(match.awards) : null,
  finished_at: match.finishedAt,
});

export const toRow = (match: Match, graceMs: number): MatchRow => ({
  ...changesOf(match, graceMs),
  id: match.id,
  game_type: match.gameType,
  kind: match.kind,
  level: match.level,
  created_at: match.createdAt,
});

export async function playerById(sql: Sql, id: string): Promise<Player> {
  const user = await sql
    .selectFrom('users')
    .select(['first_name', 'last_name'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { id, name: fullNameOf(user.first_name, user.last_name) };
}

export async function fromRow(sql: Sql, row: MatchRow): Promise<Match> {
  const start: unknown = JSON.parse(row.start);
  const moves = JSON.parse(row.moves) as unknown[];
  const player = async (id: string | null): Promise<Player | null> =>
    id === null ? null : playerById(sql, id);
  return {
    id: row.id,
    gameType: row.game_type,
    kind: row.kind,
    level: row.level,
    status: row.status,
    version: row.version,
    players: [await player(row.player0), await player(row.player1)],
    terms: JSON.parse(row.terms) as Terms,
    start,
    ...playThrough(games[row.game_type], start, moves),
    timing: JSON.parse(row.timing) as Timing,
    winner: row.winner,
    reason: row.reason,
    awards: row.awards ? (JSON.parse(row.awards) as Match['awards']) : [null, null],
    createdAt: row.created_at,
    finishedAt: row.finished_at,
  };
}

/** Holds two users' seats, always in one order, so that of two who act at once the second sees the first. */
export async function lockBoth(tx: Transaction, userId: string, otherId: string): Promise<void> {
  for (const id of [userId, otherId].sort()) await tx.lock(`user:${id}`);
}

export async function seatedMatchId(sql: Sql, userId: string, slot: string): Promise<string | null> {
  const seat = await sql
    .selectFrom('seats')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('slot', '=', slot)
    .executeTakeFirst();
  return seat?.match_id ?? null;
}
