// A guest who stays away is erased, but a teacher still needs to know whose results are whose.
import { TOURNAMENT_LIMITS } from '../../../protocol/tournaments';
import type { Sql, Transaction } from '../../storage/database';
import { entryNameOf, personOf, userById } from '../../people';

/** Call this before an idle guest is erased. A guest who deletes their own account leaves no name behind. */
export async function keepNamesForHosts({ sql }: Transaction, userId: string): Promise<void> {
  const usualName = personOf(userId, await userById(sql, userId)).fullName;
  const entries = await sql
    .selectFrom('tournament_players')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .innerJoin('users as host', 'host.id', 'host_id')
    .select(['tournament_id', 'alias', 'namesake', 'is_expelled', 'ends_at'])
    .where('player_id', '=', userId)
    .where('tournaments.status', '=', 'finished')
    .where('host.status', '!=', 'deleted')
    .execute();
  for (const { tournament_id, ends_at, ...entry } of entries) {
    const name = entryNameOf(usualName, entry);
    const expires_at = ends_at + TOURNAMENT_LIMITS.keptNames;
    if (name)
      await sql
        .insertInto('kept_names')
        .values({ tournament_id, player_id: userId, name, expires_at })
        .execute();
  }
}

export async function keptNamesIn(sql: Sql, tournamentId: string, now: number): Promise<[string, string][]> {
  const rows = await sql
    .selectFrom('kept_names')
    .select(['player_id', 'name'])
    .where('tournament_id', '=', tournamentId)
    .where('expires_at', '>', now)
    .execute();
  return rows.map(({ player_id, name }) => [player_id, name]);
}
