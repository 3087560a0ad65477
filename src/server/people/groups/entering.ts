// There are two ways into a group: starting it, and opening its link.
import { DAY, MINUTE } from '../../../protocol/constants';
import type { CallParsed, CallReply } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';
import { refuseBadNames } from '../names';
import { holdUser } from '../users/users';
import type { UserRow } from '../users/users';
import { addMember, findMembership, lockGroup } from './membership';
import type { GroupRow } from './membership';

const NEW_GROUPS: Limit = { name: 'new-group', max: 100, windowMs: DAY };
export const GROUP_CHANGES: Limit = { name: 'group-change', max: 240, windowMs: MINUTE };

/** A pupil stays in their one class, and only someone with an account may teach. */
function refuseUnlessEligible(user: UserRow, kind: GroupRow['kind']): void {
  if (user.class_id !== null || (kind === 'class' && user.status !== 'member'))
    throw new HttpError('FORBIDDEN');
}

export async function createGroup(
  core: Core,
  userId: string,
  { name, kind, requestId }: CallParsed<'POST /groups'>['body'],
): Promise<CallReply<'POST /groups'>> {
  const { db, throttle, now } = core;
  await throttle.take([NEW_GROUPS, userId]);
  await refuseBadNames(core, { name }, userId);
  return db.transaction(async (tx) => {
    refuseUnlessEligible(await holdUser(tx, userId), kind);
    const request = { subject: `group ${userId}`, requestId };
    const receipt = await findReceipt(tx.sql, request, now());
    if (receipt?.result) {
      const made = await findMembership(tx.sql, receipt.result, userId);
      if (!made) throw new HttpError('GROUP_NOT_FOUND');
      return { id: made.id, code: made.code };
    }
    const [id, code] = [newId(), newId()];
    await tx.sql.insertInto('groups').values({ id, code, kind, name, created_at: now() }).execute();
    await addMember(tx, { group_id: id, user_id: userId, role: 'owner', joined_at: now() });
    await keepReceipt(tx.sql, request, { userId, result: id }, now());
    return { id, code };
  });
}

/** A code has 96 random bits, so looking one up needs no throttle. */
export const groupByCode = (sql: Sql, code: string): Promise<GroupRow | undefined> =>
  sql.selectFrom('groups').selectAll().where('code', '=', code).executeTakeFirst();

/** Someone who has been removed, or whom an owner has blocked, is kept out. */
async function isKeptOut(sql: Sql, groupId: string, userId: string): Promise<boolean> {
  const removal = sql
    .selectFrom('group_removals')
    .select('user_id')
    .where('group_id', '=', groupId)
    .where('user_id', '=', userId);
  const blocks = sql
    .selectFrom('relations')
    .innerJoin('group_members', 'group_members.user_id', 'relations.user_id')
    .select('relations.user_id')
    .where('other_id', '=', userId)
    .where('kind', '=', 'block')
    .where('group_id', '=', groupId)
    .where('role', '=', 'owner');
  return (await removal.unionAll(blocks).execute()).length > 0;
}

/** To someone who is kept out, the link looks as if it had been replaced. */
async function followLink(sql: Sql, code: string, userId: string | undefined) {
  const group = await groupByCode(sql, code);
  if (!group) throw new HttpError('GROUP_NOT_FOUND');
  if (!userId) return { group, role: undefined };
  const own = await sql
    .selectFrom('group_members')
    .select('role')
    .where('group_id', '=', group.id)
    .where('user_id', '=', userId)
    .executeTakeFirst();
  if (!own && (await isKeptOut(sql, group.id, userId))) throw new HttpError('GROUP_NOT_FOUND');
  return { group, role: own?.role };
}

export async function describeLink(
  sql: Sql,
  code: string,
  userId: string | undefined,
): Promise<CallReply<'GET /group-links/:code'>> {
  const { group, role } = await followLink(sql, code, userId);
  const isIn = role !== undefined && role !== 'waiting';
  return {
    kind: group.kind,
    name: isIn || group.kind === 'club' ? group.name : null,
    id: isIn ? group.id : null,
    isWaiting: role === 'waiting',
  };
}

export async function joinGroup(
  { db, throttle, now }: Core,
  userId: string,
  code: string,
): Promise<CallReply<'POST /groups/join'>> {
  await throttle.take([GROUP_CHANGES, userId]);
  const { id } = (await followLink(db.read, code, userId)).group;
  return db.transaction(async (tx) => {
    const user = await holdUser(tx, userId);
    lockGroup(tx, id);
    // The link may have been replaced, or the group closed, before the lock was taken.
    const { group, role } = await followLink(tx.sql, code, userId);
    if (role) return { id, isWaiting: role === 'waiting' };
    refuseUnlessEligible(user, group.kind);
    const isWaiting = group.kind === 'class';
    await addMember(tx, {
      group_id: id,
      user_id: userId,
      role: isWaiting ? 'waiting' : 'member',
      joined_at: now(),
    });
    return { id, isWaiting };
  });
}
