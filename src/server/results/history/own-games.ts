import { LIMITS } from '../../../protocol/constants';
import type { CallReply, Person } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { NAME_COLUMNS, blockersAmong, namesTaughtBy, personOf } from '../../people';

/**
 * Lists a player's games that had a result, private ones included, newest first. The reader is the player,
 * their teacher or an admin.
 */
export async function pageOfGames(
  sql: Sql,
  userId: string,
  page: number,
  readerId: string,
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
  const hasTournaments = readerId === userId && rows.some(({ kind }) => kind === 'tournament');
  const blocker = (await blockersAmong(sql, hasTournaments ? [userId] : [])).get(userId);
  const opponentIds = rows.flatMap((row) => row.opponent_id ?? []);
  const wholeNames = await namesTaughtBy(sql, readerId, opponentIds);
  function opponentIn(row: (typeof rows)[number], id: string): Person {
    const person = personOf(id, row, row.kind === 'tournament' ? blocker : undefined);
    return { ...person, fullName: wholeNames.get(id) ?? person.fullName };
  }
  return {
    hasMore: rows.length > size,
    games: rows.slice(0, size).map((row) => ({
      roomId: row.match_id,
      gameType: row.game_type,
      level: row.level,
      opponent: row.opponent_id ? opponentIn(row, row.opponent_id) : null,
      result: row.result,
      points: row.points,
      ratingChange: row.rating_change,
      finishedAt: isoTime(row.finished_at),
    })),
  };
}
