// This file says who belongs to a group, and in what role.
import type { Insertable, SelectQueryBuilder, Selectable } from 'kysely';
import { GROUP_LIMITS } from '../../../protocol/groups';
import { HttpError } from '../../platform/errors';
import type { Sql, Transaction } from '../../storage/database';
import type { GroupRole, Tables } from '../../storage/tables';

export type GroupRow = Selectable<Tables['groups']>;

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

/** This is a group together with one user's role in it. */
export type Membership = GroupRow & { role: Exclude<GroupRole, 'waiting'> };

export const membershipsOf = (
  sql: Sql,
  userId: string,
): SelectQueryBuilder<Tables, 'group_members' | 'groups', Membership> =>
  sql
    .selectFrom('group_members')
    .innerJoin('groups', 'groups.id', 'group_id')
    .selectAll('groups')
    .select('role')
    .where('user_id', '=', userId)
    .where('role', '!=', 'waiting')
    .$narrowType<{ role: Membership['role'] }>();

export const findMembership = (sql: Sql, groupId: string, userId: string): Promise<Membership | undefined> =>
  membershipsOf(sql, userId).where('group_id', '=', groupId).executeTakeFirst();

/** A stranger is told the same as if the group did not exist. */
export async function requireMember(sql: Sql, groupId: string, userId: string): Promise<Membership> {
  const membership = await findMembership(sql, groupId, userId);
  if (!membership) throw new HttpError('GROUP_NOT_FOUND');
  return membership;
}

export async function requireOwner(sql: Sql, groupId: string, userId: string): Promise<Membership> {
  const membership = await requireMember(sql, groupId, userId);
  if (membership.role !== 'owner') throw new HttpError('FORBIDDEN');
  return membership;
}

/** Every change to a group or to who is in it takes this lock, after those of any users and before any tournament's. */
export function lockGroup(tx: Transaction, groupId: string): void {
  tx.lock(`group:${groupId}`);
}

/** Locks a group, and refuses unless this user owns it. */
export function holdAsOwner(tx: Transaction, groupId: string, userId: string): Promise<Membership> {
  lockGroup(tx, groupId);
  return requireOwner(tx.sql, groupId, userId);
}

async function countRows(sql: Sql, column: 'group_id' | 'user_id', value: string): Promise<number> {
  const counted = sql.selectFrom('group_members').select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counted.where(column, '=', value).executeTakeFirstOrThrow()).count;
}

/** Refuses unless this many more people fit in a group, which must be locked. */
export async function requireRoomInGroup(
  tx: Pick<Transaction, 'sql'>,
  groupId: string,
  newcomers = 1,
): Promise<void> {
  if ((await countRows(tx.sql, 'group_id', groupId)) + newcomers > GROUP_LIMITS.members)
    throw new HttpError('GROUP_FULL');
}

/** The user and the group must both be locked, or two requests could each take the last place. */
export async function addMember(tx: Transaction, row: Insertable<Tables['group_members']>): Promise<void> {
  if ((await countRows(tx.sql, 'user_id', row.user_id)) >= GROUP_LIMITS.groupsPerPerson)
    throw new HttpError('TOO_MANY_GROUPS');
  await requireRoomInGroup(tx, row.group_id);
  await tx.sql.insertInto('group_members').values(row).execute();
}
