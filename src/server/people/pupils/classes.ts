// This file reads who teaches a class and who its pupils are.
import { HttpError } from '../../platform/errors';
import type { Sql, Transaction } from '../../storage/database';
import { lockGroup, requireOwner, roleIn } from '../groups/membership';
import type { GroupRow } from '../groups/membership';
import type { UserRow } from '../users/users';

/** A stranger is told only that there is no such group. */
export async function classTaughtBy(sql: Sql, classId: string, userId: string): Promise<GroupRow> {
  const group = await requireOwner(sql, classId, userId);
  if (group.kind !== 'class') throw new HttpError('FORBIDDEN');
  return group;
}

export function lockClasses(tx: Transaction, ...ids: string[]): void {
  for (const id of ids.toSorted()) lockGroup(tx, id);
}

export const pupilsOf = (sql: Sql, classId: string): Promise<UserRow[]> =>
  sql
    .selectFrom('group_members')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .where('group_id', '=', classId)
    .where('role', '=', 'pupil')
    .execute();

export async function requirePupil(sql: Sql, classId: string, pupilId: string): Promise<void> {
  if ((await roleIn(sql, classId, pupilId)) !== 'pupil') throw new HttpError('PLAYER_NOT_FOUND');
}

/** A class `needsYou` if it has pupils and no other teacher who can log in. */
export async function classesOf(
  sql: Sql,
  teacherId: string,
): Promise<{ id: string; name: string; needsYou: boolean }[]> {
  const classes = await sql
    .selectFrom('group_members')
    .innerJoin('groups', 'groups.id', 'group_id')
    .select(['groups.id', 'name'])
    .where('user_id', '=', teacherId)
    .where('role', '=', 'owner')
    .where('kind', '=', 'class')
    .orderBy('groups.created_at')
    .execute();
  return Promise.all(
    classes.map(async ({ id, name }) => {
      const others = await sql
        .selectFrom('group_members')
        .innerJoin('users', 'users.id', 'user_id')
        .select(['role', 'banned_at'])
        .where('group_id', '=', id)
        .where('user_id', '!=', teacherId)
        .execute();
      const hasTeacher = others.some(({ role, banned_at }) => role === 'owner' && banned_at === null);
      return { id, name, needsYou: !hasTeacher && others.some(({ role }) => role === 'pupil') };
    }),
  );
}
