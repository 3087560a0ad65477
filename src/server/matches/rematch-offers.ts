// An offer of a rematch outlives its match, so it has a row of its own.
import type { Core } from '../platform/core';
import type { Sql, Transaction } from '../storage/database';
import { statement } from '../storage/statement';

const dropOffers = statement((sql, { userId }: { userId: string }) =>
  sql
    .deleteFrom('rematch_offers')
    .where((offer) => offer('user_id', '=', userId).or('opponent_id', '=', userId))
    .returning(['user_id', 'opponent_id', 'match_id']),
);

export async function rematchOfferedBy(sql: Sql, roomId: string): Promise<string | null> {
  const offer = await sql
    .selectFrom('rematch_offers')
    .select('user_id')
    .where('match_id', '=', roomId)
    .executeTakeFirst();
  return offer?.user_id ?? null;
}

export function tellOfRematch(
  { hub }: Core,
  tx: Transaction,
  roomId: string,
  userIds: string[],
  offeredBy: string | null,
): void {
  tx.afterCommit(() => userIds.forEach((id) => hub.tell(id, 'rematch-offer', { roomId, offeredBy })));
}

/** Ends any rematch offer that a player has made or been made. */
export function withdrawRematch(core: Core, tx: Transaction, userId: string): void {
  tx.send(dropOffers, { userId }, (offers) => {
    for (const offer of offers)
      tellOfRematch(core, tx, offer.match_id, [offer.user_id, offer.opponent_id], null);
  });
}
