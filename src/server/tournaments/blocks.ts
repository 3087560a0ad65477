import type { Language } from '../../protocol/constants';
import type { Sql } from '../platform/db/database';
import type { Blocks } from './formats/format';

interface Block {
  userId: string;
  otherId: string;
  /** That of the user who blocks. */
  language: Language;
}

export async function blocksMadeBy(sql: Sql, userIds: string[]): Promise<Block[]> {
  if (userIds.length === 0) return [];
  return sql
    .selectFrom('relations')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id as userId', 'other_id as otherId', 'language'])
    .where('user_id', 'in', userIds)
    .where('kind', '=', 'block')
    .execute();
}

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
