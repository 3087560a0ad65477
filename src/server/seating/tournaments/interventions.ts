// Changes made to tournaments from outside, in a transaction that may be another process's. Each raises the
// version, which is how the servers notice.
import { sql as raw } from 'kysely';
import type { Sql, Transaction } from '../../storage/database';

const NEXT_VERSION = raw<number>`version + 1`;

const ownTournament = (sql: Sql) =>
  sql.selectFrom('tournaments').whereRef('id', '=', raw.ref('tournament_id'));

const entriesOf = (sql: Sql, userId: string) =>
  sql
    .updateTable('tournament_players')
    .set({ version: ownTournament(sql).select('version') })
    .where('player_id', '=', userId);

const hostedBy = (sql: Sql, userId: string) => sql.updateTable('tournaments').where('host_id', '=', userId);

/** Makes every server read this user's entries again, and so look their name and avatar up again. */
export async function rereadEntriesOf({ sql }: Transaction, userId: string): Promise<void> {
  const entered = sql
    .selectFrom('tournament_players')
    .select('tournament_id')
    .where('player_id', '=', userId);
  const hosted = sql.selectFrom('tournaments').select('id as tournament_id').where('host_id', '=', userId);
  await sql
    .updateTable('tournaments')
    .set({ version: NEXT_VERSION })
    .where('id', 'in', entered.union(hosted))
    .execute();
  await entriesOf(sql, userId).execute();
}

/** A number that told a player from their namesakes means nothing once they have another name. */
export async function renumberEntriesOf(tx: Transaction, userId: string): Promise<void> {
  await rereadEntriesOf(tx, userId);
  await entriesOf(tx.sql, userId).set({ namesake: null }).execute();
}

/** Takes a suspended user out of every tournament, hides their titles, and ends any that would wait for them to run it. */
export async function suspendFromTournaments(tx: Transaction, userId: string, now: number): Promise<void> {
  const { sql } = tx;
  await rereadEntriesOf(tx, userId);
  // In one that is over their line stays, so that nobody else's place changes.
  await entriesOf(sql, userId)
    .set({ status: 'removed' })
    .where(ownTournament(sql).select('status'), '!=', 'finished')
    .execute();

  const theirs = hostedBy(sql, userId);
  await theirs.set({ is_hidden: 1 }).execute();
  await theirs.set({ ends_at: now }).where('status', '=', 'waiting').execute();
  await theirs
    .set({ status: 'running', paused_at: null, ends_at: now })
    .where('status', '=', 'paused')
    .execute();
}

/** Gives back their names and titles. They may return to a tournament that is still on, unless its host removed them. */
export async function reinstateInTournaments(tx: Transaction, userId: string): Promise<void> {
  const { sql } = tx;
  await renumberEntriesOf(tx, userId);
  await entriesOf(sql, userId)
    .set({ status: 'left' })
    .where('status', '=', 'removed')
    .where('is_expelled', '=', 0)
    .where(ownTournament(sql).select('status'), '!=', 'finished')
    .execute();
  await hostedBy(sql, userId).set({ is_hidden: 0 }).execute();
}

/** As a suspension, but whatever they typed is gone for good, as are the names that were kept for them as a host. */
export async function eraseFromTournaments(tx: Transaction, userId: string, now: number): Promise<void> {
  const { sql } = tx;
  await suspendFromTournaments(tx, userId, now);
  await entriesOf(sql, userId).set({ alias: null }).execute();
  await hostedBy(sql, userId).set({ name: '', is_listed: 0 }).execute();
  const hosted = sql.selectFrom('tournaments').select('id').where('host_id', '=', userId);
  await sql.deleteFrom('kept_names').where('tournament_id', 'in', hosted).execute();
}

export interface Alias {
  tournamentId: string;
  name: string;
}

export const aliasesOf = (sql: Sql, userId: string): Promise<Alias[]> =>
  sql
    .selectFrom('tournament_players')
    .select(['tournament_id as tournamentId', 'alias as name'])
    .where('player_id', '=', userId)
    .where('alias', 'is not', null)
    .$narrowType<{ name: string }>()
    .execute();

export async function replaceAliases(
  tx: Transaction,
  userId: string,
  aliases: Alias[],
  name: string,
): Promise<void> {
  await rereadEntriesOf(tx, userId);
  for (const { tournamentId } of aliases)
    await entriesOf(tx.sql, userId).set({ alias: name }).where('tournament_id', '=', tournamentId).execute();
}

/** Ends it as its host could, and takes its title away. */
export async function closeTournament({ sql }: Transaction, id: string, now: number): Promise<void> {
  const it = sql.updateTable('tournaments').where('id', '=', id);
  await it.set({ name: '', is_listed: 0, version: NEXT_VERSION }).execute();
  await it.set({ status: 'running', paused_at: null, ends_at: now }).where('status', '=', 'paused').execute();
  await it.set({ ends_at: now }).where('status', '!=', 'finished').where('ends_at', '>', now).execute();
}

/** Moves the end of every tournament that was running when the service went down, by as long as it was down. */
export async function refundOutage({ sql }: Transaction, since: number, now: number): Promise<void> {
  await sql
    .updateTable('tournaments')
    .set({ ends_at: raw`ends_at + ${Math.max(0, now - since)}`, version: NEXT_VERSION })
    // A literal, because the partial index cannot be matched against a parameter.
    .where('status', '!=', raw.lit('finished'))
    .where('status', '=', 'running')
    .where('ends_at', '>', since)
    .execute();
}
