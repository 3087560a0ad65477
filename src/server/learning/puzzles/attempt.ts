// These pure functions track one player's attempt at a puzzle, and their record in that kind of puzzle.
import * as z from 'zod/mini';
import { GAME_TYPES, games } from '../../../games';
import { findLegalMove, replay, sameJson } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { DAY } from '../../../protocol/constants';
import { HttpError } from '../../platform/errors';
import { dayOf } from './series';

export const storedPuzzle = z.object({
  id: z.string(),
  gameType: z.enum(GAME_TYPES),
  start: z.unknown(),
  line: z.array(z.unknown()),
});
export type StoredPuzzle = z.output<typeof storedPuzzle>;

export const movesToWinPuzzle = ({ line }: StoredPuzzle): number => (line.length + 1) / 2;

export const attemptSchema = z.object({
  puzzle: storedPuzzle,
  moves: z.array(z.unknown()),
  mistakes: z.number(),
  status: z.enum(['open', 'solved', 'shown']),
  record: z.object({
    solved: z.number(),
    /** For the daily puzzle: how many days in a row it was solved, ending on `lastSolved`. */
    streak: z.number(),
    bestStreak: z.number(),
    lastSolved: z.nullable(z.string()),
  }),
});
export type Attempt = z.output<typeof attemptSchema>;
type PuzzleRecord = Attempt['record'];

const NO_RECORD: PuzzleRecord = { solved: 0, streak: 0, bestStreak: 0, lastSolved: null };

export const newAttempt = (puzzle: StoredPuzzle, record = NO_RECORD): Attempt => ({
  puzzle,
  moves: [],
  mistakes: 0,
  status: 'open',
  record,
});

/** A streak lasts until a whole day passes without a solved puzzle. */
export const streakOn = (day: string, { streak, lastSolved }: PuzzleRecord): number =>
  lastSolved && Date.parse(day) - Date.parse(lastSolved) <= DAY ? streak : 0;

function withSolved(record: PuzzleRecord, day: string | null): PuzzleRecord {
  const counted = { ...record, solved: record.solved + 1 };
  if (day === null) return counted;
  const streak = streakOn(day, record) + 1;
  return { ...counted, streak, bestStreak: Math.max(streak, record.bestStreak), lastSolved: day };
}

/**
 * A right move is answered by the defence, and a wrong one is counted but not played. Any move that wins at
 * once is accepted.
 */
export function tryMove(attempt: Attempt, wanted: unknown, isDaily: boolean): Attempt {
  const { puzzle, moves, record } = attempt;
  const game = games[puzzle.gameType];
  const position = replay(game, puzzle.start, moves);
  const move = findLegalMove(game, position, wanted);
  if (move === undefined) throw new HttpError('INVALID_MOVE');
  if (winnerOf(game.outcome(game.play(position, move))) === game.turn(position)) {
    const solved = withSolved(record, isDaily ? dayOf(puzzle.id) : null);
    return { ...attempt, moves: [...moves, move], status: 'solved', record: solved };
  }
  return sameJson(move, puzzle.line[moves.length])
    ? { ...attempt, moves: puzzle.line.slice(0, moves.length + 2) }
    : { ...attempt, mistakes: attempt.mistakes + 1 };
}

/**
 * Applies the tries made through a shared link to the player's own attempt at the same daily puzzle. Tries at
 * moves that their attempt has already passed are skipped.
 */
export function withSharedTries(attempt: Attempt, tries: readonly unknown[]): Attempt {
  let shared = newAttempt(attempt.puzzle);
  let own = attempt;
  for (const move of tries) {
    if (own.status !== 'open') break;
    if (own.moves.length === shared.moves.length) own = tryMove(own, move, true);
    shared = tryMove(shared, move, false);
    if (shared.status !== 'open') break;
  }
  return own;
}

export const giveUp = (attempt: Attempt): Attempt => ({
  ...attempt,
  moves: attempt.puzzle.line,
  status: 'shown',
});
