// A pupil meets, watches and is seen by their classmates and teachers only. Every list and look-up applies that rule
// through the test in this file.
import { sql as raw } from 'kysely';
import type { RawBuilder } from 'kysely';
import { fullNameOf } from '../../../protocol/text';
import type { Runner, Sql } from '../../storage/database';
import { statement } from '../../storage/statement';

const belongsTo = (classId: RawBuilder<unknown>, userId: RawBuilder<unknown>): RawBuilder<boolean> =>
  raw`exists (select 1 from group_members as mate
    where mate.group_id = ${classId} and mate.user_id = ${userId} and mate.role != 'waiting')`;

/**
 * Tests whether the row of `users` is kept apart from this viewer, because one of the two is a pupil and the other is
 * not in their class. A visitor's id is null.
 */
export function isApartFrom(viewerId: string | null): RawBuilder<boolean> {
  const viewer = raw`${viewerId ?? ''}`;
  return raw`(users.class_id is not null and not ${belongsTo(raw`users.class_id`, viewer)}
    or exists (select 1 from users as viewer where viewer.id = ${viewer} and viewer.class_id is not null
      and not ${belongsTo(raw`viewer.class_id`, raw`users.id`)}))`;
}

/** Tests whether anyone who has a seat in the match with this id is kept apart from the viewer. */
export const hasPlayerApartFrom = (viewerId: string | null, matchIdColumn: string): RawBuilder<boolean> =>
  // With `exists`, PostgreSQL would read the players of every match.
  raw`((select 1 from match_players as seated join users on users.id = seated.user_id
    where seated.match_id = ${raw.ref(matchIdColumn)} and ${isApartFrom(viewerId)} limit 1) is not null)`;

const readApart = statement((sql, { viewerId, userId }: { viewerId: string; userId: string }) =>
  sql.selectFrom('users').select('id').where('id', '=', userId).where(isApartFrom(viewerId)),
);

/** Says whether any of these users is kept apart from the viewer. */
export async function isAnyApart(
  runner: Runner,
  viewerId: string | null,
  userIds: string[],
): Promise<boolean> {
  const found = await Promise.all(
    userIds.map((userId) => runner.run(readApart, { viewerId: viewerId ?? '', userId })),
  );
  return found.some((rows) => rows.length > 0);
}

/** Returns undefined for a visitor, and for anyone else who is not a pupil. */
export async function classOfPupil(sql: Sql, userId: string | undefined): Promise<string | undefined> {
  if (!userId) return undefined;
  const user = await sql.selectFrom('users').select('class_id').where('id', '=', userId).executeTakeFirst();
  return user?.class_id ?? undefined;
}

const withTeachers = (sql: Sql) =>
  sql
    .selectFrom('users')
    .innerJoin('group_members', 'group_members.group_id', 'users.class_id')
    .select(['users.id', 'first_name', 'last_name', 'group_members.user_id as teacher_id'])
    .where('role', '=', 'owner');

const readTeachers = statement((sql, { id }: { id: string }) => withTeachers(sql).where('users.id', '=', id));

/** Maps the id of each of a pupil's teachers to the pupil's whole name. */
export async function wholeNameByTeacher(runner: Runner, pupilId: string): Promise<Record<string, string>> {
  const rows = await runner.run(readTeachers, { id: pupilId });
  return Object.fromEntries(rows.map((row) => [row.teacher_id, fullNameOf(row.first_name, row.last_name)]));
}

/** Returns the whole names, by id, of those of these users whom the viewer teaches. */
export async function namesTaughtBy(
  sql: Sql,
  viewerId: string | null,
  userIds: string[],
): Promise<Map<string, string>> {
  if (!viewerId || userIds.length === 0) return new Map();
  const pupils = await withTeachers(sql)
    .where('users.id', 'in', userIds)
    .where('group_members.user_id', '=', viewerId)
    .execute();
  return new Map(pupils.map(({ id, first_name, last_name }) => [id, fullNameOf(first_name, last_name)]));
}
