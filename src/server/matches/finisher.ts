import { SEATS, otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import type { Award } from '../../protocol/room';
import type { Transaction } from '../platform/db/database';
import type { Result } from '../platform/db/tables';
import type { Notifications } from '../notifications/notifications';
import { rateGame, ratingOf } from '../ratings/ratings';
import type { Scoring } from '../rewards/scoring';
import { isDrawn, isOnline, isRated, withSeat } from './match';
import type { Match } from './match';
import { ONLINE_SLOT } from './rows';

export function resultFor(match: Match, seat: Seat): Result {
  if (match.winner !== null) return match.winner === seat ? 'win' : 'loss';
  return isDrawn(match) ? 'draw' : 'none';
}

const SCORES = { win: 1, draw: 0.5, loss: 0 };

/** Each side is rated against the other's rating from before the game. Holding the match holds both. */
async function rateBoth({ sql }: Transaction, match: Match): Promise<Award['rating'][]> {
  const { gameType, players, finishedAt } = match;
  const result = resultFor(match, 0);
  if (!isRated(match) || result === 'none' || !players[0] || !players[1] || finishedAt === null) return [];
  const [firstId, secondId] = [players[0].id, players[1].id];
  const first = await ratingOf(sql, firstId, gameType, finishedAt);
  const second = await ratingOf(sql, secondId, gameType, finishedAt);
  const score = SCORES[result];
  return [
    await rateGame(
      sql,
      { userId: firstId, gameType, own: first, opponent: second, score, movedFirst: true },
      finishedAt,
    ),
    await rateGame(
      sql,
      { userId: secondId, gameType, own: second, opponent: first, score: 1 - score, movedFirst: false },
      finishedAt,
    ),
  ];
}

/** All that follows from a match ending, however it ended, inside the transaction that ends it. */
export class Finisher {
  constructor(
    private readonly scoring: Scoring,
    private readonly notifications: Notifications,
  ) {}

  async finish(tx: Transaction, match: Match): Promise<Match> {
    const { kind, gameType } = match;
    // In the order of their ids, so that two endings never wait for each other's players.
    const seated = SEATS.flatMap((seat) =>
      match.players[seat] ? [{ seat, userId: match.players[seat].id }] : [],
    ).sort((a, b) => (a.userId < b.userId ? -1 : 1));

    if (isOnline(match)) {
      const userIds = seated.map(({ userId }) => userId);
      await tx.sql
        .deleteFrom('seats')
        .where('user_id', 'in', userIds)
        .where('slot', '=', ONLINE_SLOT)
        .execute();
    }
    if (kind === 'practice' || match.reason === 'cancelled') return match;

    const ratings = await rateBoth(tx, match);
    let { awards } = match;
    for (const { seat, userId } of seated) {
      const result = resultFor(match, seat);
      const award = await this.scoring.record(tx, {
        matchId: match.id,
        userId,
        opponentId: match.players[otherSeat(seat)]?.id ?? null,
        gameType,
        kind,
        level: match.level,
        result,
        rating: ratings[seat],
        assisted: match.terms.assisted,
        abandoned: match.reason === 'abandoned',
        finishedAt: match.finishedAt ?? match.createdAt,
      });
      awards = withSeat(awards, seat, { ...award, rating: ratings[seat] });
      if (match.timing.awaySince[seat] !== null) {
        const params = { gameType, roomId: match.id, result, reason: match.reason ?? '' };
        await this.notifications.add(tx, userId, 'endedWhileAway', params);
      }
    }
    return { ...match, awards };
  }
}
