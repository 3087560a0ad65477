// People leave groups and groups close here, in such a way that no group is ever without an owner.
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Sql, Transaction } from '../../storage/database';
import { lockGroup } from './membership';

type Site = Pick<Core, 'features'>;

/** Returns everyone in a group, with the one best fitted to own it first. */
async function lineOfSuccession(sql: Sql, groupId: string) {
  const rows = await sql
    .selectFrom('group_members')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id', 'role', 'status', 'banned_at', 'banned_until'])
    .where('group_id', '=', groupId)
    .where('role', 'in', ['owner', 'member'])
    .orderBy('joined_at')
    .orderBy('user_id')
    .execute();
  type Row = (typeof rows)[number];
  // An account comes before a guest, who may be erased for staying away.
  const drawbacks = ({ role, status, banned_at, banned_until }: Row): number =>
    8 * Number(banned_at !== null && banned_until === null) +
    4 * Number(role !== 'owner') +
    2 * Number(banned_at !== null) +
    Number(status === 'guest');
  return rows.sort((a, b) => drawbacks(a) - drawbacks(b));
}

export async function makeOwner({ sql }: Transaction, groupId: string, userId: string): Promise<void> {
  await sql
    .updateTable('group_members')
    .set({ role: 'owner' })
    .where('group_id', '=', groupId)
    .where('user_id', '=', userId)
    .execute();
}

/** Makes sure that a locked group has an owner, and returns one. Returns null if nobody in it could be one. */
async function ensureOwner(tx: Transaction, groupId: string): Promise<string | null> {
  const [first] = await lineOfSuccession(tx.sql, groupId);
  if (first && first.role !== 'owner') await makeOwner(tx, groupId, first.user_id);
  return first?.user_id ?? null;
}

/** The group must be locked. A class cannot close while it has pupils, who would be left with no teacher. */
export async function closeGroup({ features }: Site, tx: Transaction, groupId: string): Promise<void> {
  const pupil = await tx.sql
    .selectFrom('group_members')
    .select('user_id')
    .where('group_id', '=', groupId)
    .where('role', '=', 'pupil')
    .executeTakeFirst();
  if (pupil) throw new HttpError('CLASS_HAS_PUPILS');
  for (const feature of features) await feature.onGroupClosed?.(tx, groupId);
  await tx.sql.deleteFrom('groups').where('id', '=', groupId).execute();
}

/**
 * Takes a locked user out of a group, if they are in it. A club's last owner is succeeded by a member, and a group with
 * nobody left to own it closes.
 */
export async function leaveGroup(
  site: Site,
  tx: Transaction,
  groupId: string,
  userId: string,
): Promise<void> {
  lockGroup(tx, groupId);
  const left = await tx.sql
    .deleteFrom('group_members')
    .where('group_id', '=', groupId)
    .where('user_id', '=', userId)
    .returning('role')
    .executeTakeFirst();
  if (!left) return;
  const ownerId = await ensureOwner(tx, groupId);
  if (!ownerId) return closeGroup(site, tx, groupId);
  for (const feature of site.features) await feature.onLeftGroup?.(tx, { groupId, userId, ownerId });
}

/** The ids are sorted, so that two transactions lock the same groups in the same order. */
async function groupIdsOf(sql: Sql, userId: string): Promise<string[]> {
  const rows = await sql
    .selectFrom('group_members')
    .select('group_id')
    .where('user_id', '=', userId)
    .execute();
  return rows.map((row) => row.group_id).sort();
}

export async function leaveAllGroups(site: Site, tx: Transaction, userId: string): Promise<void> {
  for (const groupId of await groupIdsOf(tx.sql, userId)) await leaveGroup(site, tx, groupId, userId);
}

/** Call this once a user is suspended. If that is for good, each club that only they owned gets another owner. */
export async function replaceSuspendedOwner(tx: Transaction, userId: string): Promise<void> {
  for (const groupId of await groupIdsOf(tx.sql, userId)) {
    lockGroup(tx, groupId);
    await ensureOwner(tx, groupId);
  }
}
