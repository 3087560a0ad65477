import * as z from 'zod/mini';
import type { Tally } from '../../../protocol/badges';
import { parseJson } from '../../storage/json';

const total = z._default(z.number(), 0);
const byGame = <T extends z.ZodMiniType>(value: T) => z._default(z.record(z.string(), value), {});

/**
 * A tally holds a user's running totals, as JSON. A missing total is read as zero, so adding one needs no
 * migration.
 */
const tally = z.object({
  score: total,
  streak: total,
  losses: total,
  onlineGames: total,
  wins: byGame(z.number()),
  hardWins: byGame(z.number()),
  beaten: byGame(z.record(z.string(), z.number())),
  results: byGame(z.object({ win: total, draw: total, loss: total })),
});

export const readTally = (json: string): Tally => parseJson(tally, json);
