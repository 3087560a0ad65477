import { sql as raw } from 'kysely';
import { LIMITS } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import { NAME_COLUMNS, classOfPupil, personOf } from '../../people';
import { SCALE } from './glicko';
import { ratingHistory } from './history';
import { IDLE_PERIOD, PROVISIONAL_ABOVE } from './ratings';

export function ratingCalls(api: Api, { db, now }: Core): void {
  api('GET /users/ratings', async ({ query, identity }) => {
    const classId = await classOfPupil(db.read, identity?.userId);
    const classmates = db.read
      .selectFrom('group_members')
      .select('user_id')
      .where('group_id', '=', classId ?? '');
    const table = db.read
      .selectFrom('ratings')
      .innerJoin('users', 'users.id', 'ratings.user_id')
      .select(['user_id', ...NAME_COLUMNS, 'rating', 'games'])
      .where('game_type', '=', query.gameType)
      .where('banned_at', 'is', null)
      // Pupils are ranked within their class, and nowhere else.
      .where((row) =>
        classId
          ? row('user_id', 'in', classmates).and('class_id', '=', classId)
          : row('class_id', 'is', null),
      )
      .orderBy('rating', 'desc')
      .limit(LIMITS.leaderboardRows);
    // The stored flag dates from the last game, so this repeats `afterIdle` and `isProvisional` in SQL for
    // the time since.
    const hasLapsed = raw<boolean>`(deviation * deviation + volatility * volatility * ${raw.lit(SCALE ** 2)} *
      ((cast(${now()} as bigint) - rated_at) / ${raw.lit(IDLE_PERIOD)}) > ${raw.lit(PROVISIONAL_ABOVE ** 2)})`;
    const wasEstablished = table.where('provisional', '=', 0);
    const established = await wasEstablished.where((row) => row.not(hasLapsed)).execute();
    const provisional =
      established.length === LIMITS.leaderboardRows
        ? []
        : [
            ...(await wasEstablished.where(hasLapsed).execute()),
            ...(await table.where('provisional', '=', 1).execute()),
          ].sort((a, b) => b.rating - a.rating);
    return [...established, ...provisional].slice(0, LIMITS.leaderboardRows).map((row, index) => ({
      ...personOf(row.user_id, row),
      rating: Math.round(row.rating),
      provisional: index >= established.length,
      games: row.games,
    }));
  });

  api('GET /users/rating-history', ({ identity, query }) =>
    ratingHistory(db, identity.userId, query.gameType, now()),
  );
}
