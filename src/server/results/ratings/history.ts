import type { GameType } from '../../../games';
import type { CallReply } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Database } from '../../storage/database';
import { ratingOf } from './ratings';

type History = CallReply<'GET /users/rating-history'>;

const CHART_GAMES = 100;

/** A refund is the only thing that moves a rating between games, so it is the gap from one game to the next. */
export async function ratingHistory(
  db: Database,
  userId: string,
  gameType: GameType,
  now: number,
): Promise<History> {
  const results = db.read
    .selectFrom('results')
    .where('user_id', '=', userId)
    .where('game_type', '=', gameType);
  const current = await ratingOf(db, userId, gameType, now);
  const games = await results
    .select(['rating', 'rating_change', 'finished_at'])
    .where('rating', 'is not', null)
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(CHART_GAMES)
    .execute();
  // A game that ends between the two readings must not be taken for a refund.
  const isCurrent = (await ratingOf(db, userId, gameType, now)).games === current.games;

  const history: History = [];
  let later = { ratingBefore: isCurrent ? Math.round(current.rating) : 0, at: now };
  for (const { rating, rating_change, finished_at } of games) {
    const refund = later.ratingBefore - rating!;
    if (refund > 0) {
      const { at } = await results
        .select(({ fn }) => fn.max('refunded_at').as('at'))
        .where('refunded_at', '>=', finished_at)
        .where('refunded_at', '<=', later.at)
        .executeTakeFirstOrThrow();
      // A refund whose date is not known is drawn straight after the game before it.
      history.push({ rating: later.ratingBefore, at: isoTime(at ?? finished_at), refund });
    }
    history.push({ rating: rating!, at: isoTime(finished_at) });
    later = { ratingBefore: rating_change === null ? 0 : rating! - rating_change, at: finished_at };
  }
  return history.reverse();
}
