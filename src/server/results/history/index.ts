import { sql as raw } from 'kysely';
import type { Matches } from '../../matches';
import { timingSchema } from '../../matches';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { inPages } from '../../storage/pages';
import type { Feature } from '../../platform/feature';
import { historyCalls } from './calls';
import { matCall } from './mat';
import { pgnCall } from './pgn';
import { resultsWithSeats } from './with-seats';

/** Yields all of a player's games for their export, a page at a time and oldest first. */
async function* gamesOf(sql: Sql, userId: string): AsyncGenerator<object[]> {
  const games = resultsWithSeats(sql)
    .selectAll('results')
    .select(['moves', 'start', 'reason', 'seat', 'timing'])
    .where('results.user_id', '=', userId)
    .orderBy('results.finished_at')
    .orderBy('results.id');
  const pages = inPages<Awaited<ReturnType<typeof games.executeTakeFirstOrThrow>>>((after, limit) =>
    games
      .where(
        raw<boolean>`(results.finished_at, results.id) > (${after?.finished_at ?? -1}, ${after?.id ?? 0})`,
      )
      .limit(limit)
      .execute(),
  );
  for await (const rows of pages) {
    yield rows.map((row) => ({
      roomId: row.match_id,
      gameType: row.game_type,
      kind: row.kind,
      level: row.level,
      opponentId: row.opponent_id,
      movedFirst: row.seat === 0,
      start: JSON.parse(row.start) as unknown,
      moves: JSON.parse(row.moves) as unknown,
      moveTimes: parseJson(timingSchema, row.timing).spent,
      result: row.result,
      reason: row.reason,
      points: row.points,
      rating: row.rating,
      finishedAt: isoTime(row.finished_at),
    }));
  }
}

export const historyFeature = (core: Core, matches: Matches): Feature => ({
  calls(api) {
    historyCalls(api, core, matches);
    pgnCall(api, core, matches);
    matCall(api, core, matches);
  },
  exportUser: ({ userId }) => Promise.resolve({ games: gamesOf(core.db.read, userId) }),
});
