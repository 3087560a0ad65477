import * as z from 'zod/mini';
import { ANALYSED_GAMES, DEFAULT_GAME } from '../../games/catalog';
import { MOST_ANALYSED_MOVES } from '../constants';
import { id, timestamp } from '../fields';
import { gameType } from './call';
import type { Call } from './call';
import { moveOption, evaluation, tactic } from './games';

const unlessScoring = z.optional(z.boolean());

const analysisRequest = z.object({
  gameType: z._default(z.enum(ANALYSED_GAMES), DEFAULT_GAME),
  /** A board, Nim's heaps or a FEN, in place of the usual start. */
  start: z.optional(z.unknown()),
  moves: z._default(z.array(z.unknown()).check(z.maxLength(MOST_ANALYSED_MOVES)), []),
  unlessScoring,
});

const analysis = z.object({
  /** In chess the best moves come first, each with the mover's `lead` after it. */
  options: z.optional(z.array(z.extend(moveOption, { lead: z.optional(z.number()) }))),
  isEstimate: z.optional(z.literal(true)),
  /** The evaluation for the side to move. */
  estimate: z.optional(evaluation),
  /** This comes with status 202. `options` may already be there, with fewer of their `in` known. */
  isWorking: z.optional(z.literal(true)),
});

const mistake = z.object({
  id: z.string(),
  gameType,
  roomId: z.string(),
  ply: z.number(),
  position: z.unknown(),
  /** The move that was the blunder. */
  move: z.unknown(),
  playedAt: timestamp,
});

export const learningCalls = {
  'POST /analysis': {
    access: 'guest',
    summary: 'What every move leads to in the position after `moves`. Until that is ready: 202',
    body: analysisRequest,
    reply: analysis,
    otherStatus: 202,
  },
  'POST /analysis/line': {
    access: 'guest',
    summary: 'Best play by both sides from the position after `moves`, for at most twelve moves',
    body: analysisRequest,
    reply: z.object({ line: z.array(z.unknown()) }),
  },
  'POST /analysis/permit': {
    access: 'guest',
    summary: 'Whether your own engine may analyse the position after `moves`. It counts as help',
    body: analysisRequest,
    reply: z.object({ isAllowed: z.literal(true) }),
  },
  'GET /mistakes': {
    access: 'guest',
    summary:
      'The next of your own blunders to put right, if one is due. While your games are gone through: 202',
    reply: z.object({
      mistake: z.nullable(mistake),
      /** How many of the blunders found so far are still to be put right, including this one. */
      left: z.number(),
      isWorking: z.optional(z.literal(true)),
    }),
    otherStatus: 202,
  },
  'POST /mistakes/:id': {
    access: 'guest',
    summary:
      'Try a move there, or with none ask for the answer. Unless the first try is right, it comes back',
    params: z.object({ id }),
    body: z.object({ move: z.optional(z.unknown()), unlessScoring }),
    reply: z.object({
      isRight: z.boolean(),
      comesBack: z.boolean(),
      best: z.optional(z.array(z.unknown())),
      /** In chess, this comes with `best` if the move that was played in the game allowed or missed a tactic. */
      tactic: z.optional(tactic),
    }),
  },
} as const satisfies Record<string, Call>;

export type Analysis = z.output<typeof analysis>;
export type Mistake = z.output<typeof mistake>;
