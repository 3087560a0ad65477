import { sql as raw } from 'kysely';
import { GAME_TYPES } from '../../games';
import type { GameType } from '../../games';
import { DAY, LIMITS } from '../../protocol/constants';
import type { Profile } from '../../protocol/http';
import type { ShownRating } from '../../protocol/room';
import { fullNameOf } from '../../protocol/text';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import type { Sql } from '../platform/db/database';
import type { Api } from '../platform/http/api';
import { SCALE, UNRATED, afterIdle, rate } from './glicko';
import type { Glicko } from './glicko';

/** Each game is a rating period of its own, and so is each stretch this long without one. */
const IDLE_PERIOD = 5 * DAY;
const PROVISIONAL_ABOVE = 110;
const CHART_POINTS = 100;

export interface Rating extends Glicko {
  games: number;
  /** Rated games started, less those not started. */
  starts: number;
}

export const isProvisional = ({ deviation }: Glicko): boolean => deviation > PROVISIONAL_ABOVE;

export const shown = (rating: Glicko): ShownRating => ({
  rating: Math.round(rating.rating),
  provisional: isProvisional(rating),
});

export async function ratingOf(sql: Sql, userId: string, gameType: GameType, now: number): Promise<Rating> {
  const row = await sql
    .selectFrom('ratings')
    .selectAll()
    .where('user_id', '=', userId)
    .where('game_type', '=', gameType)
    .executeTakeFirst();
  if (!row) return { ...UNRATED, games: 0, starts: 0 };
  const { rating, deviation, volatility, games, starts, rated_at } = row;
  return {
    ...afterIdle({ rating, deviation, volatility }, Math.max(0, Math.floor((now - rated_at) / IDLE_PERIOD))),
    games,
    starts,
  };
}

interface RatedGame {
  userId: string;
  gameType: GameType;
  own: Rating;
  opponent: Rating;
  score: number;
  movedFirst: boolean;
}

/** Stores one player's new rating, and returns it with the change, as they are shown. */
export async function rateGame(
  sql: Sql,
  game: RatedGame,
  now: number,
): Promise<ShownRating & { change: number }> {
  const { own, opponent, score } = game;
  const next = rate(own, [{ opponent, score }]);
  const values = {
    ...next,
    provisional: Number(isProvisional(next)),
    games: own.games + 1,
    starts: own.starts + (game.movedFirst ? 1 : -1),
    rated_at: now,
  };
  await sql
    .insertInto('ratings')
    .values({ user_id: game.userId, game_type: game.gameType, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'game_type']).doUpdateSet(values))
    .execute();
  return { ...shown(next), change: shown(next).rating - shown(own).rating };
}

export async function allRatingsOf(sql: Sql, userId: string, now: number): Promise<Profile['ratings']> {
  // Never up to the next half, so that rounding it again gives the whole number shown everywhere else.
  const hundredths = (value: number): number =>
    Math.min(Math.round(value * 100), Math.round(value) * 100 + 49) / 100;
  const ratings: Profile['ratings'] = {};
  for (const gameType of GAME_TYPES) {
    const each = await ratingOf(sql, userId, gameType, now);
    ratings[gameType] = {
      rating: hundredths(each.rating),
      deviation: hundredths(each.deviation),
      games: each.games,
      provisional: isProvisional(each),
    };
  }
  return ratings;
}

export function ratingRoutes(api: Api, { db, now }: Core): void {
  api('GET /users/ratings', async ({ query }) => {
    const table = db.read
      .selectFrom('ratings')
      .innerJoin('users', 'users.id', 'ratings.user_id')
      .select(['user_id', 'first_name', 'last_name', 'rating', 'games'])
      .where('game_type', '=', query.gameType)
      .where('banned_at', 'is', null)
      .orderBy('rating', 'desc')
      .limit(LIMITS.leaderboardRows);
    // The stored flag dates from the last game. This is `afterIdle` and `isProvisional` since then.
    const hasLapsed = raw<boolean>`(deviation * deviation + volatility * volatility * ${raw.lit(SCALE ** 2)} *
      ((cast(${now()} as bigint) - rated_at) / ${raw.lit(IDLE_PERIOD)}) > ${raw.lit(PROVISIONAL_ABOVE ** 2)})`;
    const wasEstablished = table.where('provisional', '=', 0);
    const established = await wasEstablished.where(({ not }) => not(hasLapsed)).execute();
    const provisional =
      established.length === LIMITS.leaderboardRows
        ? []
        : [
            ...(await wasEstablished.where(hasLapsed).execute()),
            ...(await table.where('provisional', '=', 1).execute()),
          ].sort((a, b) => b.rating - a.rating);
    return [...established, ...provisional].slice(0, LIMITS.leaderboardRows).map((row, index) => ({
      userId: row.user_id,
      fullName: fullNameOf(row.first_name, row.last_name),
      rating: Math.round(row.rating),
      provisional: index >= established.length,
      games: row.games,
    }));
  });

  api('GET /users/rating-history', async ({ identity, query }) => {
    const rows = await db.read
      .selectFrom('results')
      .select(['rating', 'finished_at'])
      .where('user_id', '=', identity.userId)
      .where('game_type', '=', query.gameType)
      .where('rating', 'is not', null)
      .orderBy('finished_at', 'desc')
      .orderBy('id', 'desc')
      .limit(CHART_POINTS)
      .execute();
    return rows.map((row) => ({ rating: row.rating ?? 0, at: isoTime(row.finished_at) })).reverse();
  });
}
