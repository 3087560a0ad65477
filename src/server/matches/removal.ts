// Matches that count for nobody are swept away, and those that only one person played go with that person.
import { sql as raw } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { LIFETIMES } from '../../protocol/constants';
import type { Sql, Transaction } from '../storage/database';
import type { Sweep } from '../storage/sweep';
import { SOLO_SOURCES } from './match';

/** Returns how many it removed. */
async function removeMatches(sql: Sql, rows: { id: string }[]): Promise<number> {
  if (rows.length === 0) return 0;
  const ids = rows.map(({ id }) => id);
  for (const table of ['seats', 'results', 'reviews'] as const)
    await sql.deleteFrom(table).where('match_id', 'in', ids).execute();
  await sql.deleteFrom('matches').where('id', 'in', ids).execute();
  return ids.length;
}

/** The condition is spelt as in its partial index, which cannot be matched against parameters. */
const sweepWhere =
  (condition: Expression<SqlBool>): Sweep =>
  async ({ sql }, now, limit) => {
    const rows = await sql
      .selectFrom('matches')
      .select('id')
      .where(condition)
      .where('finished_at', '<=', now - LIFETIMES.unplayedRoom)
      .limit(limit)
      .execute();
    return removeMatches(sql, rows);
  };

export const matchSweeps = [
  // These are rooms that were closed, or called off, before both sides had moved.
  sweepWhere(raw<boolean>`reason in ('cancelled', 'aborted')`),
  // These are games against the computer that were abandoned, or were only practice.
  sweepWhere(raw<boolean>`(kind = 'practice' or (kind = 'computer' and reason = 'abandoned'))`),
];

export async function eraseSoloGames({ sql }: Transaction, userId: string, limit: number): Promise<number> {
  const rows = await sql
    .selectFrom('match_players')
    .innerJoin('matches', 'matches.id', 'match_id')
    .select('id')
    .where('user_id', '=', userId)
    .where('kind', 'in', SOLO_SOURCES)
    .limit(limit)
    .execute();
  return removeMatches(sql, rows);
}
