// Changes to every tournament of one user, inside a transaction that holds them. It may be another process's.
import { sql as raw } from 'kysely';
import type { Transaction } from '../platform/db/database';

/** Takes a deleted or banned user's name out of every tournament, and ends any that would wait for them to run it. */
export async function dropFromTournaments({ sql }: Transaction, userId: string, now: number): Promise<void> {
  const entered = sql
    .selectFrom('tournament_players')
    .select('tournament_id')
    .where('player_id', '=', userId);
  const hosted = sql.selectFrom('tournaments').select('id as tournament_id').where('host_id', '=', userId);
  await sql
    .updateTable('tournaments')
    .set({ version: raw`version + 1` })
    .where('id', 'in', entered.union(hosted))
    .execute();

  const own = sql.selectFrom('tournaments').whereRef('id', '=', raw.ref('tournament_id'));
  await sql
    .updateTable('tournament_players')
    .set({
      name: '',
      version: own.select('version'),
      // In one that is over their line stays, so that nobody else's place changes.
      status: raw`case when ${own.select('status')} = 'finished' then status else 'removed' end`,
    })
    .where('player_id', '=', userId)
    .execute();

  const theirs = sql.updateTable('tournaments').where('host_id', '=', userId);
  await theirs.set({ name: '', is_listed: 0 }).execute();
  await theirs.set({ ends_at: now }).where('status', '=', 'waiting').execute();
  await theirs
    .set({ status: 'running', paused_at: null, ends_at: now })
    .where('status', '=', 'paused')
    .execute();
}
