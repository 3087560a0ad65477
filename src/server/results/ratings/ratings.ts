import { GAME_TYPES } from '../../../games';
import type { GameType } from '../../../games';
import { DAY } from '../../../protocol/constants';
import type { Profile } from '../../../protocol/http';
import type { ShownRating } from '../../../protocol/room';
import type { Runner } from '../../storage/database';
import { statement } from '../../storage/statement';
import { UNRATED, afterIdle } from './glicko';
import type { Glicko } from './glicko';

/** Each game is a rating period of its own, and so is each stretch of this length without a game. */
export const IDLE_PERIOD = 5 * DAY;
export const PROVISIONAL_ABOVE = 110;

export interface Rating extends Glicko {
  games: number;
  /** How many more rated games the player has moved first in than second. */
  starts: number;
}

type Measured = Pick<Glicko, 'rating' | 'deviation'>;

export const isProvisional = ({ deviation }: Measured): boolean => deviation > PROVISIONAL_ABOVE;

export const shownRating = (rating: Measured): ShownRating => ({
  rating: Math.round(rating.rating),
  provisional: isProvisional(rating),
});

const readRating = statement((sql, { userId, gameType }: { userId: string; gameType: GameType }) =>
  sql.selectFrom('ratings').selectAll().where('user_id', '=', userId).where('game_type', '=', gameType),
);

export async function ratingOf(
  runner: Runner,
  userId: string,
  gameType: GameType,
  now: number,
): Promise<Rating> {
  const [row] = await runner.run(readRating, { userId, gameType });
  if (!row) return { ...UNRATED, games: 0, starts: 0 };
  const { rating, deviation, volatility, games, starts, rated_at } = row;
  return {
    ...afterIdle({ rating, deviation, volatility }, Math.max(0, Math.floor((now - rated_at) / IDLE_PERIOD))),
    games,
    starts,
  };
}

export async function allRatingsOf(runner: Runner, userId: string, now: number): Promise<Profile['ratings']> {
  // The value never rounds up to a half, so that rounding it again gives the whole number shown elsewhere.
  const hundredths = (value: number): number =>
    Math.min(Math.round(value * 100), Math.round(value) * 100 + 49) / 100;
  const ratings: Profile['ratings'] = {};
  for (const gameType of GAME_TYPES) {
    const each = await ratingOf(runner, userId, gameType, now);
    ratings[gameType] = {
      rating: hundredths(each.rating),
      deviation: hundredths(each.deviation),
      games: each.games,
      provisional: isProvisional(each),
    };
  }
  return ratings;
}
