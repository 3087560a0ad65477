import type { Transaction } from '../../storage/database';
import type { Feature } from '../../platform/feature';
import { holdUser, markDeleted } from '../users/users';

export async function eraseUser(
  tx: Transaction,
  features: readonly Feature[],
  userId: string,
): Promise<void> {
  await holdUser(tx, userId);
  for (const feature of features) await feature.eraseUser?.(tx, userId);
  await markDeleted(tx, userId);
}
