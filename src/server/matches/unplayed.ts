import { sql } from 'kysely';
import { LIFETIMES } from '../../protocol/constants';
import type { Sweep } from '../platform/db/sweep';

/** Removes rooms that were closed, or called off, before both sides had moved. They count for nobody. */
export const sweepUnplayed: Sweep = async ({ sql: trx }, now, limit) => {
  const rows = await trx
    .selectFrom('matches')
    .select('id')
    // Spelt as in the partial index, which cannot be matched against parameters.
    .where(sql<boolean>`reason in ('cancelled', 'aborted')`)
    .where('finished_at', '<=', now - LIFETIMES.unplayedRoom)
    .limit(limit)
    .execute();
  const ids = rows.map(({ id }) => id);
  if (ids.length === 0) return 0;
  for (const table of ['seats', 'results', 'reviews'] as const)
    await trx.deleteFrom(table).where('match_id', 'in', ids).execute();
  await trx.deleteFrom('matches').where('id', 'in', ids).execute();
  return ids.length;
};
