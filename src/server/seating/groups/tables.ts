// A group's open tables are private rooms that were opened for it, and that still wait for players.
import { games } from '../../../games';
import { tableSizeOf } from '../../../games/game';
import type { GroupTable } from '../../../protocol/http';
import { inSeconds, readTerms } from '../../matches';
import type { Roster } from '../../people';
import type { Sql } from '../../storage/database';

const MOST_TABLES = 30;

/** Leaves out any table at which the viewer could not sit down, and any whose host is no longer in the group. */
export async function openTablesOf(
  sql: Sql,
  groupId: string,
  viewerId: string,
  { entries, apart }: Roster,
): Promise<GroupTable[]> {
  const rooms = await sql
    .selectFrom('matches')
    .select(['id', 'game_type', 'terms'])
    .where('group_id', '=', groupId)
    // Live tables come first, so that invitations which wait for days never crowd them out.
    .orderBy('pace', 'desc')
    .orderBy('created_at', 'desc')
    .limit(MOST_TABLES)
    .execute();
  if (rooms.length === 0) return [];
  const seats = await sql
    .selectFrom('match_players')
    .select(['match_id', 'user_id'])
    .where(
      'match_id',
      'in',
      rooms.map(({ id }) => id),
    )
    .orderBy('seat')
    .execute();
  const members = new Map(entries.map(({ userId, name, avatar }) => [userId, { userId, name, avatar }]));

  return rooms.flatMap(({ id: roomId, game_type: gameType, terms }) => {
    const { options, timeControl, daysPerMove, removed } = readTerms(terms);
    const seated = seats.flatMap((seat) => (seat.match_id === roomId ? [seat.user_id ?? ''] : []));
    if (!members.has(seated[0] ?? '') || removed?.includes(viewerId) || seated.some((id) => apart.has(id)))
      return [];
    return {
      roomId,
      gameType,
      options,
      clock: timeControl?.clock && inSeconds(timeControl.clock),
      daysPerMove,
      players: seated.flatMap((id) => members.get(id) ?? []),
      freeSeats: tableSizeOf(games[gameType], options) - seated.length,
    };
  });
}
