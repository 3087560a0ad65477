import * as z from 'zod/mini';
import { LEVELS, OPPONENTS } from '../../games/game';
import type { Call } from './call';

const byGame = <T extends z.ZodMiniType>(value: T) => z.record(z.string(), value);

export const opponentCalls = {
  'GET /opponents': {
    summary: "Each game's computer opponents, from the weakest to the strongest",
    access: 'open',
    reply: byGame(
      z.array(
        z.object({ id: z.enum(OPPONENTS), level: z.enum(LEVELS), estimatedRating: z.optional(z.number()) }),
      ),
    ),
  },
  'GET /opponents/wins': {
    summary: 'How often you have beaten each opponent in each game, without help',
    access: 'guest',
    reply: byGame(z.record(z.string(), z.number())),
  },
} as const satisfies Record<string, Call>;
