// A group's tournament exists only for the group's members, and any of its owners may run it.
import type { TournamentView } from '../../../protocol/http';
import { classOfPupil } from '../../people';
import type { Sql } from '../../storage/database';
import type { Tournament } from './tournament';

export type GroupAsSeen = NonNullable<TournamentView['group']>;

/** Returns a tournament's group as each of these users sees it. Anyone who is not in it has no entry. */
export async function groupAsSeenBy(
  sql: Sql,
  { groupId }: Pick<Tournament, 'groupId'>,
  userIds: string[],
): Promise<Map<string, GroupAsSeen>> {
  if (groupId === null || userIds.length === 0) return new Map();
  const rows = await sql
    .selectFrom('group_members')
    .innerJoin('groups', 'groups.id', 'group_id')
    .select(['user_id', 'role', 'id', 'name', 'kind'])
    .where('group_id', '=', groupId)
    .where('user_id', 'in', userIds)
    .where('role', '!=', 'waiting')
    .execute();
  return new Map(
    rows.map(({ user_id, role, ...group }) => [user_id, { ...group, isOwner: role === 'owner' }]),
  );
}

export const groupOf = async (
  sql: Sql,
  tournament: Pick<Tournament, 'groupId'>,
  userId = '',
): Promise<GroupAsSeen | undefined> => (await groupAsSeenBy(sql, tournament, [userId])).get(userId);

/** For a pupil, no tournament exists but their class's. */
export const existsFor = async (
  sql: Sql,
  tournament: Pick<Tournament, 'groupId'>,
  userId: string | null,
): Promise<boolean> =>
  tournament.groupId === null
    ? !(await classOfPupil(sql, userId ?? undefined))
    : (await groupOf(sql, tournament, userId ?? '')) !== undefined;
