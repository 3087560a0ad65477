import * as z from 'zod/mini';
import { DEFAULT_GAME, PUZZLE_GAMES } from '../../games/catalog';
import { PUZZLE_KINDS, SERIES_KINDS } from '../../games/game';
import { id } from '../fields';
import { RUN } from '../puzzle-run';
import { successReply, gameType } from './call';
import type { Call } from './call';

const params = z.object({ kind: z.enum(SERIES_KINDS) });
const query = z.object({ gameType: z._default(z.enum(PUZZLE_GAMES), DEFAULT_GAME) });

/** `shown` means that the player asked for the solution. */
export const puzzleStatus = z.enum(['open', 'solved', 'shown']);

/** `Puzzle` in `games/bot.ts` says what these mean. */
export const puzzleExtras = {
  goal: z.optional(z.literal('material')),
  sequel: z.optional(z.array(z.unknown())),
  leadUp: z.optional(z.object({ position: z.unknown(), move: z.unknown() })),
  theme: z.optional(z.string()),
};
const { goal, leadUp, theme } = puzzleExtras;

/** `winIn` counts the moves that the player must find. */
const task = { start: z.unknown(), winIn: z.number(), goal, leadUp };

const puzzle = z.object({
  id: z.string(),
  gameType,
  ...task,
  /** It is told once the puzzle is over. */
  theme,
  /** The right moves found so far, each with its reply. */
  moves: z.array(z.unknown()),
  mistakes: z.number(),
  status: puzzleStatus,
  /** How many of this kind you have solved. */
  solved: z.number(),
  /** `nextIn` is the number of milliseconds until the next day's puzzle. */
  daily: z.optional(z.object({ streak: z.number(), bestStreak: z.number(), nextIn: z.number() })),
  /** This is your puzzle rating. `change` comes with the first try, and `ofPuzzle` once the puzzle is over. */
  rating: z.optional(
    z.object({
      rating: z.number(),
      provisional: z.boolean(),
      isRated: z.boolean(),
      change: z.optional(z.number()),
      ofPuzzle: z.optional(z.number()),
    }),
  ),
});

const runProgress = z.object({
  id: z.string(),
  /** This is in milliseconds. */
  timeLeft: z.number(),
  isOver: z.boolean(),
  /** `solution` and `theme` are told once the run is over. */
  answers: z.array(
    z.object({ move: z.unknown(), isRight: z.boolean(), solution: z.optional(z.unknown()), theme }),
  ),
  score: z.number(),
  best: z.number(),
  isNewBest: z.boolean(),
});
const run = z.extend(runProgress, { puzzles: z.array(z.object(task)) });

const tries = z._default(z.array(z.unknown()).check(z.maxLength(50)), []);

const pack = z.object({
  day: z.string(),
  nextIn: z.number(),
  /** Each `line` is the solution, with the defence's replies. */
  puzzles: z.array(
    z.object({
      id: z.string(),
      gameType,
      kind: z.enum(PUZZLE_KINDS),
      start: z.unknown(),
      line: z.array(z.unknown()),
      ...puzzleExtras,
    }),
  ),
});

export const puzzleCalls = {
  'GET /puzzles/:kind': {
    access: 'guest',
    summary:
      'Today’s puzzle, or your practice puzzle at your rating or a difficulty, as far as you have got with it',
    params,
    query,
    reply: puzzle,
  },
  'POST /puzzles/:kind/moves': {
    access: 'guest',
    summary:
      'Try a move. A right one joins `moves` and a wrong one `mistakes`. With an old `id` or `ply` nothing changes',
    params,
    query,
    body: z.object({ id, ply: z.int(), move: z.unknown() }),
    reply: puzzle,
  },
  'POST /puzzles/:kind/solution': {
    access: 'guest',
    summary: 'Give up, and get the whole solution as `moves`',
    params,
    query,
    body: z.object({ id }),
    reply: puzzle,
  },
  'POST /puzzles/:kind/next': {
    access: 'guest',
    summary: 'Replace the practice puzzle that has this `id` with a new one',
    params,
    query,
    body: z.object({ id }),
    reply: puzzle,
  },
  'POST /puzzles/:kind/share': {
    access: 'guest',
    summary: 'Open the puzzle that you have just solved to anyone who has its `id`',
    params,
    query,
    body: z.object({ id }),
    reply: successReply,
  },
  'POST /shared-puzzles/:id': {
    access: 'open',
    summary:
      'A shared puzzle, as it stands after all the moves in `tries`. If it is today’s, they count as a logged-in caller’s tries at that',
    params: z.object({ id }),
    body: z.object({ tries }),
    reply: z.extend(z.omit(puzzle, { solved: true, daily: true, rating: true }), {
      isToday: z.optional(z.literal(true)),
    }),
  },
  'GET /puzzle-run': {
    access: 'guest',
    summary: 'Your latest three-minute run',
    query,
    reply: z.object({ run: z.nullable(run) }),
  },
  'POST /puzzle-run': {
    access: 'guest',
    summary: 'Start a three-minute run, unless one is under way',
    query,
    reply: run,
  },
  'POST /puzzle-run/answers': {
    access: 'guest',
    summary:
      'Give the first move of each puzzle from index `from` on, and end the run if `ends`. A puzzle keeps its first answer',
    query,
    body: z.object({
      id,
      from: z.int().check(z.minimum(0)),
      moves: z.array(z.unknown()).check(z.maxLength(RUN.puzzles)),
      ends: z._default(z.boolean(), false),
    }),
    reply: runProgress,
  },
  'GET /puzzle-packs/:name': {
    access: 'open',
    summary: 'Today’s puzzles, or 20 for practice, with their answers, to keep for playing offline',
    params: z.object({ name: z.enum(['daily', 'practice']) }),
    reply: pack,
  },
  'POST /offline-puzzles': {
    access: 'guest',
    summary:
      'Send your own moves in a daily puzzle that you played offline. They are checked, and change nothing after its day',
    query,
    body: z.object({
      id,
      tries,
      mistakes: z._default(z.int().check(z.minimum(0), z.maximum(100_000)), 0),
      gaveUp: z._default(z.boolean(), false),
    }),
    /** `puzzle` is left out unless it is today's. */
    reply: z.object({ isCounted: z.boolean(), puzzle: z.optional(puzzle) }),
  },
} as const satisfies Record<string, Call>;

export type PuzzleState = z.output<typeof puzzle>;
export type PuzzlePack = z.output<typeof pack>;
export type RunProgress = z.output<typeof runProgress>;
export type RunState = z.output<typeof run>;
