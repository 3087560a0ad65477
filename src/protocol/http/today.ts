import * as z from 'zod/mini';
import { LANGUAGES } from '../constants';
import { gameType } from './call';
import type { Call } from './call';
import { puzzleStatus } from './puzzles';

const today = z.object({
  day: z.string(),
  /** Milliseconds until the next day's challenges. */
  nextIn: z.number(),
  streak: z.number(),
  bestStreak: z.number(),
  /** Whether today is already a part of the streak. */
  isCounted: z.boolean(),
  puzzles: z.array(z.object({ gameType, status: puzzleStatus })),
  grids: z.array(z.object({ language: z.enum(LANGUAGES), found: z.number(), goal: z.number() })),
});

export const todayCalls = {
  'GET /today': {
    access: 'guest',
    summary: 'Your streak, and how far you have got with today’s puzzles and grids',
    reply: today,
  },
} as const satisfies Record<string, Call>;

export type Today = z.output<typeof today>;
