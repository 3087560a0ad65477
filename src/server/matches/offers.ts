// What players can propose to each other. A draw offer is part of the match; a rematch offer outlives it, in a row.
import { otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import type { Core } from '../platform/core';
import type { Sql, Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { end, isOnline, isUnderway } from './match';
import type { Match } from './match';

/** Offers a draw, or accepts the other's. A side that was turned down has to wait for another move. */
export function offerDraw(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (!isOnline(match) || !isUnderway(match)) throw new Refusal('invalid_move');
  const { draw } = match.timing;
  if (draw?.isOpen) return draw.by === seat ? match : end(match, null, 'agreement', now);
  if (draw?.by === seat && draw.ply === match.moves.length) throw new Refusal('rate_limited');
  return { ...match, timing: { ...match.timing, draw: { by: seat, ply: match.moves.length, isOpen: true } } };
}

export function declineDraw(match: Match, seat: Seat): Match {
  const { draw } = match.timing;
  if (match.status !== 'playing' || !draw?.isOpen || draw.by !== otherSeat(seat)) return match;
  return { ...match, timing: { ...match.timing, draw: { ...draw, isOpen: false } } };
}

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
export async function withdrawRematch(core: Core, tx: Transaction, userId: string): Promise<void> {
  const offers = await tx.sql
    .deleteFrom('rematch_offers')
    .where((offer) => offer('user_id', '=', userId).or('opponent_id', '=', userId))
    .returningAll()
    .execute();
  for (const offer of offers)
    tellOfRematch(core, tx, offer.match_id, [offer.user_id, offer.opponent_id], null);
}
