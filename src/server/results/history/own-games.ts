import { LIMITS } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { NAME_COLUMNS, blockersAmong, personOf } from '../../people';

/**
 * Lists a player's games that had a result, private ones included, newest first. `isOwn` is false when an
 * admin is reading.
 */
export async function pageOfGames(
  sql: Sql,
  userId: string,
  page: number,
  { isOwn }: { isOwn: boolean },
): Promise<CallReply<'GET /users/games'>> {
  const size = LIMITS.gamesPerPage;
  const rows = await sql
    .selectFrom('results')
    .leftJoin('users', 'users.id', 'results.opponent_id')
    .selectAll('results')
    .select(NAME_COLUMNS)
    .where('user_id', '=', userId)
    .where('result', '!=', 'none')
    .orderBy('finished_at', 'desc')
    .orderBy('results.id', 'desc')
    .offset((page - 1) * size)
    .limit(size + 1)
    .execute();
  const hasTournaments = isOwn && rows.some(({ kind }) => kind === 'tournament');
  const blocker = (await blockersAmong(sql, hasTournaments ? [userId] : [])).get(userId);
  return {
    hasMore: rows.length > size,
    games: rows.slice(0, size).map((row) => ({
      roomId: row.match_id,
      gameType: row.game_type,
      level: row.level,
      opponent: row.opponent_id
        ? personOf(row.opponent_id, row, row.kind === 'tournament' ? blocker : undefined)
        : null,
      result: row.result,
      points: row.points,
      ratingChange: row.rating_change,
      finishedAt: isoTime(row.finished_at),
    })),
  };
}
