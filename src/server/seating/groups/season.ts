// A season adds up the final places in a group's tournaments.
import { sql as raw } from 'kysely';
import { GROUP_LIMITS } from '../../../protocol/groups';
import type { Season } from '../../../protocol/http';
import type { Membership, Roster } from '../../people';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';

async function totalsOf(sql: Sql, tournamentIds: string[]) {
  if (tournamentIds.length === 0) return [];
  return sql
    .selectFrom('tournament_players')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select([
      'player_id',
      raw<number>`cast(sum(player_count - place + 1) as integer)`.as('score'),
      raw<number>`cast(count(*) as integer)`.as('played'),
      raw<number>`cast(count(case when place = 1 then 1 end) as integer)`.as('won'),
    ])
    .where('tournament_id', 'in', tournamentIds)
    .where('place', 'is not', null)
    .groupBy('player_id')
    .execute();
}

export async function seasonOf(sql: Sql, group: Membership, { entries }: Roster): Promise<Season> {
  const played = await sql
    .selectFrom('tournaments')
    .select('id')
    .where('group_id', '=', group.id)
    .where('status', '=', 'finished')
    .where('round', '>', 0)
    .where('ends_at', '>', group.season_from ?? 0)
    .orderBy('created_at', 'desc')
    .limit(GROUP_LIMITS.seasonLength)
    .execute();
  const rows = await totalsOf(
    sql,
    played.map(({ id }) => id),
  );
  const totals = new Map(rows.map(({ player_id, ...total }) => [player_id, total]));
  return {
    startedAt: group.season_from === null ? null : isoTime(group.season_from),
    tournamentCount: played.length,
    standings: entries
      .flatMap(({ userId, name }) => (totals.has(userId) ? [{ userId, name, ...totals.get(userId)! }] : []))
      .sort((a, b) => b.score - a.score || b.won - a.won),
  };
}
