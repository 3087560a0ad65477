import { MINUTE, SECOND } from '../../../protocol/constants';
import { resultsWithSeats } from '../../results';
import type { Runner } from '../../storage/database';
import { Throttled } from '../../platform/errors';
import { timingSchema } from '../../matches';
import { parseJson } from '../../storage/json';
import { statement } from '../../storage/statement';

const REMEMBERED_FOR = 30 * MINUTE;
const FREE_CALL_OFFS = 2;
const WAIT_FOR_EACH = 30 * SECOND;
const LONGEST_WAIT = 3 * MINUTE;

const readCalledOff = statement((sql, { userId, since }: { userId: string; since: number }) =>
  resultsWithSeats(sql)
    .select(['results.finished_at', 'seat', 'timing'])
    .where('results.user_id', '=', userId)
    .where('results.finished_at', '>', since)
    .where('results.kind', '=', 'random')
    .where('result', '=', 'none'),
);

/**
 * A player who keeps calling off random games, perhaps until they get the first move, has to wait before
 * searching again.
 */
export async function refuseAfterCallOffs(runner: Runner, userId: string, now: number): Promise<void> {
  const calledOff = await runner.run(readCalledOff, { userId, since: now - REMEMBERED_FOR });
  const own = calledOff
    .filter((row) => parseJson(timingSchema, row.timing).calledOffBy === row.seat)
    .map((row) => row.finished_at);
  if (own.length <= FREE_CALL_OFFS) return;
  const waitEnds = Math.max(...own) + Math.min((own.length - FREE_CALL_OFFS) * WAIT_FOR_EACH, LONGEST_WAIT);
  if (waitEnds > now) throw new Throttled(waitEnds - now, 'call-offs');
}
