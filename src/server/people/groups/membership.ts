// This file reads who belongs to a group, and in what role.
import type { Sql } from '../../storage/database';
import type { GroupRole } from '../../storage/tables';

/** Returns null for anyone who is not in the group, which includes someone who is still waiting to be let in. */
export async function roleIn(sql: Sql, groupId: string, userId: string): Promise<GroupRole | null> {
  const row = await sql
    .selectFrom('group_members')
    .select('role')
    .where('group_id', '=', groupId)
    .where('user_id', '=', userId)
    .where('role', '!=', 'waiting')
    .executeTakeFirst();
  return row?.role ?? null;
}
