import * as z from 'zod/mini';
import { ChoreKind } from '../../platform/chores';
import type { Feature } from '../../platform/feature';
import type { Transaction } from '../../storage/database';
import { holdUser, lockUsers, markDeleted } from '../users/users';

const ROWS_AT_ONCE = 40;

/** Each of these is the id of a deleted user who has history left. */
export const HISTORIES = new ChoreKind('history', z.string());

/** Erases as much of a history as one transaction has time for, and leaves a chore if there may be more. */
export async function eraseHistory(
  tx: Transaction,
  features: readonly Feature[],
  userId: string,
): Promise<void> {
  lockUsers(tx, userId);
  for (const feature of features)
    if ((await feature.eraseHistory?.(tx, userId, ROWS_AT_ONCE)) === ROWS_AT_ONCE)
      return HISTORIES.add(tx, [userId]);
}

/** The account and all that names it go at once. Only the rest of a long history follows. */
export async function eraseUser(
  tx: Transaction,
  features: readonly Feature[],
  userId: string,
): Promise<void> {
  await holdUser(tx, userId);
  for (const feature of features) await feature.eraseUser?.(tx, userId);
  await markDeleted(tx, userId);
  await eraseHistory(tx, features, userId);
}
