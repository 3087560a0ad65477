// Renames, suspensions, deletions and outages change tournaments without going through the store, possibly
// from another process. Each change raises the tournament's version, which is how the servers notice it.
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

/** Makes every server reload this user's entries, and so look up their name and avatar again. */
export async function reloadTournamentEntries({ sql }: Transaction, userId: string): Promise<void> {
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

/** Clears the number that told a player from their namesakes, since it means nothing under a new name. */
export async function renumberTournamentEntries(tx: Transaction, userId: string): Promise<void> {
  await reloadTournamentEntries(tx, userId);
  await entriesOf(tx.sql, userId).set({ namesake: null }).execute();
}

/**
 * Takes a suspended user out of every tournament, hides the titles of those they host, and ends any that
 * would wait for them to start or resume it.
 */
export async function suspendFromTournaments(tx: Transaction, userId: string, now: number): Promise<void> {
  const { sql } = tx;
  await reloadTournamentEntries(tx, userId);
  // In a finished tournament their row stays, so that nobody else's place changes.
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

/**
 * Restores a user's names and titles after a suspension. They may rejoin a tournament that is still on,
 * unless its host removed them.
 */
export async function reinstateInTournaments(tx: Transaction, userId: string): Promise<void> {
  const { sql } = tx;
  await renumberTournamentEntries(tx, userId);
  await entriesOf(sql, userId)
    .set({ status: 'left' })
    .where('status', '=', 'removed')
    .where('is_expelled', '=', 0)
    .where(ownTournament(sql).select('status'), '!=', 'finished')
    .execute();
  await hostedBy(sql, userId).set({ is_hidden: 0 }).execute();
}

/**
 * Does what a suspension does, and also deletes the names and titles that the user typed and the guests'
 * names that were kept for them as a host.
 */
export async function eraseFromTournaments(tx: Transaction, userId: string, now: number): Promise<void> {
  const { sql } = tx;
  await suspendFromTournaments(tx, userId, now);
  await entriesOf(sql, userId).set({ alias: null }).execute();
  await hostedBy(sql, userId).set({ name: '', is_listed: 0 }).execute();
  const hosted = sql.selectFrom('tournaments').select('id').where('host_id', '=', userId);
  await sql.deleteFrom('kept_names').where('tournament_id', 'in', hosted).execute();
}

/** A name that a player typed for one tournament, in place of their usual name. */
export interface TournamentAlias {
  tournamentId: string;
  name: string;
}

export const tournamentAliasesOf = (sql: Sql, userId: string): Promise<TournamentAlias[]> =>
  sql
    .selectFrom('tournament_players')
    .select(['tournament_id as tournamentId', 'alias as name'])
    .where('player_id', '=', userId)
    .where('alias', 'is not', null)
    .$narrowType<{ name: string }>()
    .execute();

export async function replaceTournamentAliases(
  tx: Transaction,
  userId: string,
  aliases: TournamentAlias[],
  name: string,
): Promise<void> {
  await reloadTournamentEntries(tx, userId);
  for (const { tournamentId } of aliases)
    await entriesOf(tx.sql, userId).set({ alias: name }).where('tournament_id', '=', tournamentId).execute();
}

/** Ends a tournament as its host could, and removes its title. */
export const closeTournament = (tx: Transaction, id: string, now: number): Promise<void> =>
  closeWhere(tx, 'id', id, now);

export const closeGroupTournaments = (tx: Transaction, groupId: string, now: number): Promise<void> =>
  closeWhere(tx, 'group_id', groupId, now);

/** Withdraws someone who has left a group from its tournaments, and passes those that they hosted to an owner. */
export async function leaveGroupTournaments(
  { sql }: Transaction,
  { groupId, userId, ownerId }: { groupId: string; userId: string; ownerId: string },
): Promise<void> {
  await hostedBy(sql, userId)
    .set({ host_id: ownerId, version: NEXT_VERSION })
    .where('group_id', '=', groupId)
    .execute();
  const open = await sql
    .updateTable('tournaments')
    .set({ version: NEXT_VERSION })
    .where('group_id', '=', groupId)
    .where('status', '!=', 'finished')
    .returning('id')
    .execute();
  for (const { id } of open)
    await entriesOf(sql, userId)
      .set({ status: 'left' })
      .where('tournament_id', '=', id)
      .where('status', '!=', 'removed')
      .execute();
}

async function closeWhere(
  { sql }: Transaction,
  column: 'id' | 'group_id',
  value: string,
  now: number,
): Promise<void> {
  const update = sql.updateTable('tournaments').where(column, '=', value);
  await update.set({ name: '', is_listed: 0, version: NEXT_VERSION }).execute();
  await update
    .set({ status: 'running', paused_at: null, ends_at: now })
    .where('status', '=', 'paused')
    .execute();
  await update.set({ ends_at: now }).where('status', '!=', 'finished').where('ends_at', '>', now).execute();
}

/** Extends every tournament that was running when the site went down by the length of the outage. */
export async function refundOutage({ sql }: Transaction, since: number, now: number): Promise<void> {
  await sql
    .updateTable('tournaments')
    .set({ ends_at: raw`ends_at + ${Math.max(0, now - since)}`, version: NEXT_VERSION })
    // This is a literal because the partial index cannot be matched against a parameter.
    .where('status', '!=', raw.lit('finished'))
    .where('status', '=', 'running')
    .where('ends_at', '>', since)
    .execute();
}
