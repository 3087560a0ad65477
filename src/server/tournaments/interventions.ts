// Changes made to tournaments from outside, in a transaction that may be another process's. Each raises the
// version, which is how the servers notice.
import { sql as raw } from 'kysely';
import type { Sql, Transaction } from '../platform/db/database';

const ownTournament = (sql: Sql) =>
  sql.selectFrom('tournaments').whereRef('id', '=', raw.ref('tournament_id'));

const entriesOf = (sql: Sql, userId: string) =>
  sql
    .updateTable('tournament_players')
    .set({ version: ownTournament(sql).select('version') })
    .where('player_id', '=', userId);

async function touchTournamentsOf(sql: Sql, userId: string): Promise<void> {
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
}

/** Takes a deleted or suspended user's name out of every tournament, and ends any that would wait for them to run it. */
export async function dropFromTournaments({ sql }: Transaction, userId: string, now: number): Promise<void> {
  await touchTournamentsOf(sql, userId);
  await entriesOf(sql, userId)
    .set({
      name: '',
      // In one that is over their line stays, so that nobody else's place changes.
      status: raw`case when ${ownTournament(sql).select('status')} = 'finished' then status else 'removed' end`,
    })
    .execute();

  const theirs = sql.updateTable('tournaments').where('host_id', '=', userId);
  await theirs.set({ name: '', is_listed: 0 }).execute();
  await theirs.set({ ends_at: now }).where('status', '=', 'waiting').execute();
  await theirs
    .set({ status: 'running', paused_at: null, ends_at: now })
    .where('status', '=', 'paused')
    .execute();
}

export async function renameInTournaments({ sql }: Transaction, userId: string, name: string): Promise<void> {
  await touchTournamentsOf(sql, userId);
  await entriesOf(sql, userId).set({ name }).where('name', '!=', '').execute();
}

/** Ends it as its host could, and takes its title away. */
export async function closeTournament({ sql }: Transaction, id: string, now: number): Promise<void> {
  const it = sql.updateTable('tournaments').where('id', '=', id);
  await it.set({ name: '', is_listed: 0, version: raw`version + 1` }).execute();
  await it.set({ status: 'running', paused_at: null, ends_at: now }).where('status', '=', 'paused').execute();
  await it.set({ ends_at: now }).where('status', '!=', 'finished').where('ends_at', '>', now).execute();
}
