import { blocksMadeBy } from '../friends/relations';
import type { Sql } from '../platform/db/database';
import type { Blocks } from './formats/format';

/** Who should not meet whom among these players, whichever of the two made the block. */
export async function blocksAmong(sql: Sql, userIds: string[]): Promise<Blocks> {
  const players = new Set(userIds);
  const blocks = new Map<string, Set<string>>();
  const keepApart = (id: string, otherId: string): unknown =>
    blocks.set(id, (blocks.get(id) ?? new Set<string>()).add(otherId));
  for (const { userId, otherId } of await blocksMadeBy(sql, userIds)) {
    if (!players.has(otherId)) continue;
    keepApart(userId, otherId);
    keepApart(otherId, userId);
  }
  return blocks;
}
