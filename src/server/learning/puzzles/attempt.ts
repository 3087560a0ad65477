// An attempt is how far one player has got with a puzzle, with their record in that kind of puzzle.
import * as z from 'zod/mini';
import { GAME_TYPES, games } from '../../../games';
import { NOT_BEGUN, solutionOf, tryPuzzleMove } from '../../../games/puzzle-moves';
import { PUZZLE_OVERTIME } from '../../../protocol/constants';
import { puzzleExtras } from '../../../protocol/http/puzzles';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { dayOf } from './series';
import type { Series } from './series';

export const storedPuzzle = z.object({
  id: z.string(),
  gameType: z.enum(GAME_TYPES),
  start: z.unknown(),
  line: z.array(z.unknown()),
  ...puzzleExtras,
  /** A puzzle from the rated pool has its key there, and its rating when it was dealt. */
  key: z.optional(z.string()),
  rating: z.optional(z.number()),
});
export type StoredPuzzle = z.output<typeof storedPuzzle>;

export const attemptSchema = z.object({
  puzzle: storedPuzzle,
  moves: z.array(z.unknown()),
  mistakes: z.number(),
  status: z.enum(['open', 'solved', 'shown']),
  /** The first try is still to come, and will be rated. */
  isAtStake: z.optional(z.boolean()),
  ratingChange: z.optional(z.number()),
  record: z.object({
    solved: z.number(),
    /** The last day whose daily puzzle was solved. */
    lastSolved: z.nullable(z.string()),
  }),
});
export type Attempt = z.output<typeof attemptSchema>;
type PuzzleRecord = Attempt['record'];

const NO_RECORD: PuzzleRecord = { solved: 0, lastSolved: null };

export const newAttempt = (puzzle: StoredPuzzle, record = NO_RECORD): Attempt => ({
  puzzle,
  ...NOT_BEGUN,
  record,
});

export async function readAttempt(sql: Sql, userId: string, series: Series): Promise<Attempt | undefined> {
  const row = await sql
    .selectFrom('puzzle_attempts')
    .select('attempt')
    .where('user_id', '=', userId)
    .where('game_type', '=', series.gameType)
    .where('kind', '=', series.kind)
    .executeTakeFirst();
  return row && parseJson(attemptSchema, row.attempt);
}

export async function writeAttempt(sql: Sql, userId: string, series: Series, after: Attempt): Promise<void> {
  const attempt = JSON.stringify(after);
  await sql
    .insertInto('puzzle_attempts')
    .values({ user_id: userId, game_type: series.gameType, kind: series.kind, attempt })
    .onConflict((conflict) => conflict.columns(['user_id', 'game_type', 'kind']).doUpdateSet({ attempt }))
    .execute();
}

export async function puzzlesSolvedBy(sql: Sql, userId: string): Promise<number> {
  const rows = await sql
    .selectFrom('puzzle_attempts')
    .select('attempt')
    .where('user_id', '=', userId)
    .execute();
  return rows.reduce((sum, { attempt }) => sum + parseJson(attemptSchema, attempt).record.solved, 0);
}

/** Yesterday's daily puzzle can be finished for a while after midnight, if it was begun. */
export function isInOvertime({ calendar, now }: Core, { puzzle, status, moves, mistakes }: Attempt): boolean {
  const day = dayOf(puzzle.id);
  return (
    status === 'open' &&
    moves.length + mistakes > 0 &&
    day < calendar.span('daily', now()).firstDay &&
    day === calendar.span('daily', now() - PUZZLE_OVERTIME).firstDay
  );
}

export function tryMove(attempt: Attempt, wanted: unknown, isDaily: boolean): Attempt {
  const { puzzle, record } = attempt;
  const progress = tryPuzzleMove(games[puzzle.gameType], puzzle, attempt, wanted);
  if (!progress) throw new HttpError('INVALID_MOVE');
  if (progress.status !== 'solved') return { ...attempt, ...progress };
  const lastSolved = isDaily ? dayOf(puzzle.id) : null;
  return { ...attempt, ...progress, record: { solved: record.solved + 1, lastSolved } };
}

/**
 * Applies tries that were made offline, or through a shared link, to the player's own attempt at the same daily
 * puzzle. Tries at moves that their attempt has already passed are skipped.
 */
export function withTries(attempt: Attempt, tries: readonly unknown[]): Attempt {
  let elsewhere = newAttempt(attempt.puzzle);
  let own = attempt;
  for (const move of tries) {
    if (own.status !== 'open') break;
    if (own.moves.length === elsewhere.moves.length) own = tryMove(own, move, true);
    elsewhere = tryMove(elsewhere, move, false);
    if (elsewhere.status !== 'open') break;
  }
  return own;
}

export const giveUp = (attempt: Attempt): Attempt => ({
  ...attempt,
  moves: solutionOf(attempt.puzzle),
  status: 'shown',
});
