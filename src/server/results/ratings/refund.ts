// A refund gives a player's opponents the rating points that they lost to that player, less those they won.
import type { GameType } from '../../../games';
import type { Transaction } from '../../storage/database';

export interface Refund {
  userId: string;
  gameType: GameType;
  points: number;
}

/** These are the games of one player that a refund reaches. */
export interface RefundedGames {
  playerId: string;
  since: number;
  until: number;
}

/** Lists each opponent's balance in each game, including those that are owed nothing. */
export const refundsDue = ({ sql }: Transaction, { playerId, since }: RefundedGames): Promise<Refund[]> =>
  sql
    .selectFrom('results as own')
    .innerJoin('results', (join) =>
      join.onRef('results.match_id', '=', 'own.match_id').onRef('results.user_id', '=', 'own.opponent_id'),
    )
    .select(['results.user_id as userId', 'results.game_type as gameType'])
    .select((row) => row.neg(row.fn.sum<number>('results.rating_change')).as('points'))
    .where('own.user_id', '=', playerId)
    .where('own.finished_at', '>=', since)
    .where('results.rating_change', 'is not', null)
    .where('results.refunded', '=', 0)
    .groupBy(['results.user_id', 'results.game_type'])
    .execute();

/** Returns the points that it gave back. It reads only the opponent's own results, and no game is refunded twice. */
export async function refundOpponent(
  tx: Transaction,
  { playerId, since, until }: RefundedGames,
  { userId, gameType }: Omit<Refund, 'points'>,
  now: number,
): Promise<number> {
  tx.lock(`rating:${userId}:${gameType}`);
  const games = await tx.sql
    .updateTable('results')
    .set({ refunded: 1 })
    .where((row) => row.and({ user_id: userId, opponent_id: playerId, game_type: gameType, refunded: 0 }))
    .where((row) => row.between('finished_at', since, until))
    .where('rating_change', 'is not', null)
    .returning(['id', 'rating_change'])
    .execute();
  const points = games.reduce((sum, game) => sum - game.rating_change!, 0);
  if (points <= 0) return 0;
  await tx.sql
    .updateTable('ratings')
    .set((row) => ({ rating: row('rating', '+', points) }))
    .where('user_id', '=', userId)
    .where('game_type', '=', gameType)
    .execute();
  const ids = games.map(({ id }) => id);
  await tx.sql.updateTable('results').set({ refunded_at: now }).where('id', 'in', ids).execute();
  return points;
}
