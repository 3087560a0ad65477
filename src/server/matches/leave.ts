import { GAME_TYPES } from '../../games';
import type { Transaction } from '../db/database';
import { leave, seatOf } from './match';
import { ONLINE_SLOT, computerSlot } from './rows';
import type { MatchStore } from './store';

/** Gives up every match the user is in, as when their account is closed. */
export async function leaveEverything(
  tx: Transaction,
  store: MatchStore,
  userId: string,
  now: number,
): Promise<void> {
  for (const slot of [ONLINE_SLOT, ...GAME_TYPES.map(computerSlot)]) {
    const match = await store.lockSeated(tx, userId, slot);
    if (match) await store.save(tx, match, leave(match, seatOf(match, userId), now));
  }
}
