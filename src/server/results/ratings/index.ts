import { TWO_SEATS, otherSeat } from '../../../games/game';
import { RATED_GAMES_PER_PAIR } from '../../../protocol/moderation';
import type { FinishedMatch, MatchListener, Player } from '../../matches';
import { peopleIn, resultFor, withAward } from '../../matches';
import type { Calendar } from '../../platform/calendar';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import type { Feature } from '../../platform/feature';
import { deleteRowsOf } from '../../people';
import { ratingCalls } from './calls';
import { rate } from './glicko';
import { isProvisional, ratingOf, shownRating } from './ratings';

const SCORES = { win: 1, draw: 0.5, loss: 0 };

const putRating = statement((sql, { user_id, game_type, ...values }: Tables['ratings']) =>
  sql
    .insertInto('ratings')
    .values({ user_id, game_type, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'game_type']).doUpdateSet(values)),
);

const ratedSince = statement(
  (sql, { userId, opponentId, since }: { userId: string; opponentId: string; since: number }) =>
    sql
      .selectFrom('results')
      .select('id')
      .where('user_id', '=', userId)
      .where('opponent_id', '=', opponentId)
      .where('finished_at', '>=', since)
      .where('rating', 'is not', null),
);

/** Only games for two are rated. Each side is rated against the other's rating from before the game. */
async function rateBoth(tx: Transaction, calendar: Calendar, ended: FinishedMatch): Promise<FinishedMatch> {
  const { gameType, finishedAt } = ended;
  if (!ended.terms.rated || resultFor(ended, 0) === 'none') return ended;
  const players = ended.players as [Player, Player];
  for (const { userId } of peopleIn(ended)) tx.lock(`rating:${userId}:${gameType}`);
  const since = calendar.span('daily', finishedAt).startsAt;
  const [ratedToday, ...before] = await Promise.all([
    tx.run(ratedSince, { userId: players[0].id, opponentId: players[1].id, since }),
    ratingOf(tx, players[0].id, gameType, finishedAt),
    ratingOf(tx, players[1].id, gameType, finishedAt),
  ]);
  if (ratedToday.length >= RATED_GAMES_PER_PAIR)
    return TWO_SEATS.reduce((match, seat) => withAward(match, seat, { ratingHeld: true }), ended);

  return TWO_SEATS.reduce((match, seat) => {
    const own = before[seat];
    const score = SCORES[resultFor(match, seat) as keyof typeof SCORES];
    const next = rate(own, [{ opponent: before[otherSeat(seat)], score }]);
    tx.send(putRating, {
      user_id: players[seat].id,
      game_type: gameType,
      ...next,
      provisional: Number(isProvisional(next)),
      games: own.games + 1,
      starts: own.starts + (seat === 0 ? 1 : -1),
      rated_at: finishedAt,
    });
    return withAward(match, seat, {
      rating: { ...shownRating(next), change: shownRating(next).rating - shownRating(own).rating },
    });
  }, ended);
}

export const ratingsFeature = (core: Core): Feature & MatchListener => ({
  calls: (api) => ratingCalls(api, core),
  onMatchEnded: (tx, match) => rateBoth(tx, core.calendar, match),
  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'ratings'),
});
