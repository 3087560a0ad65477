import * as z from 'zod/mini';
import { LANGUAGES } from '../constants';
import type { Call } from './call';

const dailyGrid = z.object({
  day: z.string(),
  /** The grid's 25 letters, row by row. */
  letters: z.string(),
  /** The words found so far, in their proper spellings and newest first. */
  found: z.array(z.string()),
  /** Finding this many words counts the day toward a streak. */
  goal: z.number(),
  commonWords: z.number(),
  streak: z.number(),
  bestStreak: z.number(),
  /** Milliseconds until the next grid. */
  nextIn: z.number(),
});

const params = z.object({ language: z.enum(LANGUAGES) });

export const dailyGridCalls = {
  'GET /daily-grids/:language': {
    access: 'guest',
    summary: 'Today’s grid of letters in a language, and the words that you have found in it',
    params,
    reply: dailyGrid,
  },
  'POST /daily-grids/:language/words': {
    access: 'guest',
    summary: 'Try a path. `word` is its spelling if it is one. With an earlier `day` nothing changes',
    params,
    body: z.object({ day: z.iso.date(), path: z.array(z.int()) }),
    reply: z.extend(dailyGrid, { word: z.nullable(z.string()) }),
  },
} as const satisfies Record<string, Call>;

export type DailyGrid = z.output<typeof dailyGrid>;
