import { MINUTE, SECOND } from '../../protocol/constants';
import type { Sql } from '../platform/db/database';
import { Throttled } from '../platform/errors';
import { timingSchema } from '../matches/match';
import { parseJson } from '../platform/db/json';

const REMEMBERED = 30 * MINUTE;
const FREE_CALL_OFFS = 2;
const WAIT_FOR_EACH = 30 * SECOND;
const LONGEST_WAIT = 3 * MINUTE;

/** Someone who keeps calling off random games, say until they may start, waits before the next search. */
export async function refuseAfterCallOffs(sql: Sql, userId: string, now: number): Promise<void> {
  const calledOff = await sql
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .select(['results.finished_at', 'player0', 'timing'])
    .where('user_id', '=', userId)
    .where('results.finished_at', '>', now - REMEMBERED)
    .where('results.kind', '=', 'random')
    .where('result', '=', 'none')
    .execute();
  const own = calledOff
    .filter((row) => parseJson(timingSchema, row.timing).calledOffBy === (row.player0 === userId ? 0 : 1))
    .map((row) => row.finished_at);
  if (own.length <= FREE_CALL_OFFS) return;
  const waitEnds = Math.max(...own) + Math.min((own.length - FREE_CALL_OFFS) * WAIT_FOR_EACH, LONGEST_WAIT);
  if (waitEnds > now) throw new Throttled(waitEnds - now, 'call-offs');
}
