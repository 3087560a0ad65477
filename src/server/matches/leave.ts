import { GAME_TYPES } from '../../games';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { leave, seatOf } from './match';
import { ONLINE_SLOT, computerSlot, retrySlot } from './rows';
import type { MatchStore } from './store';

/** Gives up every match the user is in, as when their account is closed. */
export async function leaveEverything(
  tx: Transaction,
  store: MatchStore,
  userId: string,
  now: number,
): Promise<void> {
  for (const slot of [ONLINE_SLOT, ...GAME_TYPES.map(computerSlot), ...GAME_TYPES.map(retrySlot)]) {
    const match = await store.lockSeated(tx, userId, slot);
    if (match) await store.save(tx, match, leave(match, seatOf(match, userId), now));
  }
}

/** A ban is made by another process, which can reach no player. So a server ends the games. */
export async function unseatBanned({ db, now }: Core, store: MatchStore): Promise<void> {
  const banned = db.read.selectFrom('users').select('id').where('banned_at', 'is not', null);
  const seated = await db.read
    .selectFrom('seats')
    .select('user_id')
    .where('user_id', 'in', banned)
    .where('slot', '=', ONLINE_SLOT)
    .execute();
  for (const { user_id } of seated) await db.transaction((tx) => leaveEverything(tx, store, user_id, now()));
}
