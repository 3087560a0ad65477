import type { GameType } from '../../../games';
import type { Transaction } from '../../storage/database';

export interface Refund {
  userId: string;
  gameType: GameType;
  points: number;
}

/**
 * Gives a player's opponents the rating points that they have lost to that player since `since`, less those
 * they won. No game is refunded twice.
 */
export async function refundOpponentsRatings(
  tx: Transaction,
  userId: string,
  since: number,
): Promise<Refund[]> {
  const theirGames = tx.sql
    .selectFrom('results')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('finished_at', '>=', since);
  const games = await tx.sql
    .updateTable('results')
    .set({ refunded: 1 })
    .where('match_id', 'in', theirGames)
    .where('opponent_id', '=', userId)
    .where('rating_change', 'is not', null)
    .where('refunded', '=', 0)
    .returning(['id', 'user_id', 'game_type', 'rating_change'])
    .execute();

  const refunds = new Map<string, Refund>();
  for (const { user_id, game_type, rating_change } of games) {
    const lock = `rating:${user_id}:${game_type}`;
    const points = (refunds.get(lock)?.points ?? 0) - rating_change!;
    refunds.set(lock, { userId: user_id, gameType: game_type, points });
  }
  for (const [lock, { points }] of refunds) if (points <= 0) refunds.delete(lock);
  for (const lock of [...refunds.keys()].sort()) {
    const { userId: opponentId, gameType, points } = refunds.get(lock)!;
    tx.lock(lock);
    await tx.sql
      .updateTable('ratings')
      .set((row) => ({ rating: row('rating', '+', points) }))
      .where('user_id', '=', opponentId)
      .where('game_type', '=', gameType)
      .execute();
    // A refund is always made with a suspension, so it takes the suspension's date.
    await tx.sql
      .updateTable('results')
      .set({ refunded_at: tx.sql.selectFrom('users').select('banned_at').where('id', '=', userId) })
      .where(
        'id',
        'in',
        games
          .filter((game) => game.user_id === opponentId && game.game_type === gameType)
          .map(({ id }) => id),
      )
      .execute();
  }
  return [...refunds.values()];
}
