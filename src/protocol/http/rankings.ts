import * as z from 'zod/mini';
import { DEFAULT_GAME } from '../../games/catalog';
import { LEADERBOARD_PERIODS } from '../constants';
import { timestamp } from '../fields';
import { gameType, person } from './call';
import type { Call } from './call';

const periodQuery = z.object({ period: z._default(z.enum(LEADERBOARD_PERIODS), 'daily') });
const leaderboard = z.array(z.extend(person, { score: z.number() }));
const gameQuery = z.object({ gameType: z._default(gameType, DEFAULT_GAME) });

export const rankingCalls = {
  'GET /users/leaderboard': {
    summary: 'The top 100 by points earned in the current period',
    access: 'open',
    query: periodQuery,
    reply: leaderboard,
  },
  'GET /users/leaderboard/friends': {
    summary: 'The same, of you and your friends',
    access: 'member',
    query: periodQuery,
    reply: leaderboard,
  },
  'GET /users/leaderboard/me': {
    access: 'guest',
    summary: 'Your own rank in the current period, null with no points yet. All time ends in the year 9999',
    query: periodQuery,
    reply: z.object({ rank: z.nullable(z.number()), score: z.number(), endsAt: timestamp }),
  },

  'GET /users/ratings': {
    summary: 'The top 100 by rating in a game, established ratings first',
    access: 'open',
    query: gameQuery,
    reply: z.array(z.extend(person, { rating: z.number(), provisional: z.boolean(), games: z.number() })),
  },
  'GET /users/rating-history': {
    access: 'member',
    summary:
      'Your rating after each of your last 100 rated games, and after any refund since the first of them, oldest first',
    query: gameQuery,
    reply: z.array(z.object({ rating: z.number(), at: timestamp, refund: z.optional(z.number()) })),
  },
} as const satisfies Record<string, Call>;
