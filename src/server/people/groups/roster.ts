// This file says who is in a group, as one of its members is shown them.
import type { GroupMember } from '../../../protocol/http';
import { fullNameOf } from '../../../protocol/text';
import type { Sql } from '../../storage/database';
import type { GroupRole } from '../../storage/tables';
import { blockersAmong, blocksAround } from '../users/contact';
import { NAME_COLUMNS, personOf } from '../users/names';
import { leaseOfUser } from '../users/online';
import type { Membership } from './membership';
import { POINT_COLUMNS } from './points';

const readRows = (sql: Sql, groupId: string) =>
  sql
    .selectFrom('group_members')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'role', ...NAME_COLUMNS, ...POINT_COLUMNS])
    .select(leaseOfUser)
    .where('group_id', '=', groupId)
    .where('banned_at', 'is', null)
    .orderBy('joined_at')
    .orderBy('first_name')
    .orderBy('user_id')
    .execute();

export type RosterEntry = Omit<GroupMember, 'role'> & {
  role: GroupRole;
  totals: Awaited<ReturnType<typeof readRows>>[number];
};

export interface Roster {
  /** Everyone who is not suspended, in the order in which they joined. It includes those who are waiting. */
  entries: RosterEntry[];
  /** These users have blocked the viewer or been blocked by them. */
  apart: ReadonlySet<string>;
}

export async function rosterOf(sql: Sql, group: Membership, viewerId: string): Promise<Roster> {
  const apart = (await blocksAround(sql, [viewerId])).get(viewerId) ?? new Set<string>();
  const blocker = apart.size > 0 ? (await blockersAmong(sql, [viewerId])).get(viewerId) : undefined;
  const entries = (await readRows(sql, group.id)).map((row) => {
    const { userId, fullName, avatar } = personOf(row.user_id, row, blocker);
    const isOwnPupil = group.role === 'owner' && row.role === 'pupil';
    return {
      userId,
      name: isOwnPupil ? fullNameOf(row.first_name, row.last_name) : fullName,
      avatar,
      role: row.role,
      isOnline: userId === viewerId || (row.lease_id !== null && !apart.has(userId)),
      totals: row,
    };
  });
  return { entries, apart };
}

/** Returns the whole names of a class's pupils by their ids. They are for its teachers alone. */
export async function pupilNamesIn(sql: Sql, groupId: string): Promise<Map<string, string>> {
  const pupils = (await readRows(sql, groupId)).filter(({ role }) => role === 'pupil');
  return new Map(pupils.map((row) => [row.user_id, fullNameOf(row.first_name, row.last_name)]));
}
