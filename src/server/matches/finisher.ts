import { SEATS, otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import type { Transaction } from '../db/database';
import type { Result } from '../db/tables';
import type { Notifications } from '../notifications/notifications';
import type { Scoring } from '../rewards/scoring';
import { isOnline, withSeat } from './match';
import type { Match } from './match';
import { ONLINE_SLOT } from './rows';

export function resultFor(match: Match, seat: Seat): Result {
  if (match.winner !== null) return match.winner === seat ? 'win' : 'loss';
  return match.reason === 'draw' ? 'draw' : 'none';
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
        abandoned: match.reason === 'abandoned',
        finishedAt: match.finishedAt ?? match.createdAt,
      });
      awards = withSeat(awards, seat, award);
      if (match.timing.awaySince[seat] !== null) {
        const params = { gameType, roomId: match.id, result, reason: match.reason ?? '' };
        await this.notifications.add(tx, userId, 'endedWhileAway', params);
      }
    }
    return { ...match, awards };
  }
}
