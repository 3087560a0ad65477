import type { PupilsFate } from '../../../protocol/http/call';
import { transactAfterChores } from '../../platform/chores';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { newId } from '../../platform/ids';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { Transaction } from '../../storage/database';
import { refuseBadNames } from '../names';
import { holdUser, lockUsers } from '../users/users';
import { GROUP_CHANGES } from './entering';
import { closeGroup, leaveGroup, makeOwner } from './leaving';
import { holdAsOwner, requireOwner } from './membership';
import type { GroupRow, Membership } from './membership';

interface OwnerRequest {
  identity: { userId: string };
  params: { id: string; userId?: string };
}

const SUCCESS = { success: true };

const rowOf = ({ sql }: Transaction, { id, userId }: { id: string; userId: string }) =>
  sql
    .selectFrom('group_members')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['role', 'banned_at'])
    .where('group_id', '=', id)
    .where('user_id', '=', userId)
    .executeTakeFirst();

async function updateGroup({ sql }: Transaction, id: string, changes: Partial<GroupRow>): Promise<void> {
  await sql.updateTable('groups').set(changes).where('id', '=', id).execute();
}

export function ownerCalls(api: Api, core: Core): void {
  const { db, throttle, now } = core;

  async function asOwner<T>(
    { identity: { userId }, params }: OwnerRequest,
    work: (tx: Transaction, group: Membership) => Promise<T>,
  ): Promise<T> {
    await throttle.take([GROUP_CHANGES, userId]);
    return db.transaction(async (tx) => {
      lockUsers(tx, userId, params.userId ?? userId);
      return work(tx, await holdAsOwner(tx, params.id, userId));
    });
  }

  /** Says whether this request has been carried out before, and notes that it has now. */
  async function isRepeat(
    tx: Transaction,
    userId: string,
    subject: string,
    requestId?: string,
  ): Promise<boolean> {
    if (await findReceipt(tx.sql, { subject, requestId }, now())) return true;
    await keepReceipt(tx.sql, { subject, requestId }, { userId }, now());
    return false;
  }

  api('PUT /groups/:id', async (request) => {
    const { identity, params, body } = request;
    if ((await requireOwner(db.read, params.id, identity.userId)).name === body.name) return SUCCESS;
    await refuseBadNames(core, { name: body.name }, identity.userId);
    await asOwner(request, (tx, { id }) => updateGroup(tx, id, { name: body.name }));
    return SUCCESS;
  });

  api('POST /groups/:id/new-link', (request) =>
    asOwner(request, async (tx, group) => {
      if (await isRepeat(tx, request.identity.userId, `group-link ${group.id}`, request.body.requestId))
        return { code: group.code };
      const code = newId();
      await updateGroup(tx, group.id, { code });
      // Nobody who was removed has the new link, so sending it to one of them is how to let them back.
      await tx.sql.deleteFrom('group_removals').where('group_id', '=', group.id).execute();
      return { code };
    }),
  );

  api('POST /groups/:id/new-season', (request) =>
    asOwner(request, async (tx, { id }) => {
      if (!(await isRepeat(tx, request.identity.userId, `group-season ${id}`, request.body.requestId)))
        await updateGroup(tx, id, { season_from: now() });
      return SUCCESS;
    }),
  );

  api('PUT /groups/:id/owners/:userId', (request) =>
    asOwner(request, async (tx, { id }) => {
      const row = await rowOf(tx, request.params);
      if (!row || row.banned_at !== null) throw new HttpError('PLAYER_NOT_FOUND');
      if (row.role === 'pupil') throw new HttpError('FORBIDDEN');
      await makeOwner(tx, id, request.params.userId);
      return SUCCESS;
    }),
  );

  /** Leaving a group that one is not in succeeds, so a repeat is harmless and a stranger learns nothing. */
  async function leave(groupId: string, userId: string, fate?: PupilsFate): Promise<void> {
    await throttle.take([GROUP_CHANGES, userId]);
    await transactAfterChores(core, async (tx) => {
      if ((await holdUser(tx, userId)).class_id !== null) throw new HttpError('FORBIDDEN');
      for (const feature of core.features)
        if ((await feature.beforeLeaving?.(tx, userId, fate, groupId)) === false) return false;
      await leaveGroup(core, tx, groupId, userId);
      return true;
    });
  }

  async function remove(tx: Transaction, { id, userId }: { id: string; userId: string }): Promise<void> {
    const row = await rowOf(tx, { id, userId });
    if (!row) return;
    // A pupil has no account apart from the class, so the teacher's own tools say what becomes of them.
    if (row.role === 'pupil') throw new HttpError('FORBIDDEN');
    await leaveGroup(core, tx, id, userId);
    await tx.sql.insertInto('group_removals').values({ group_id: id, user_id: userId }).execute();
  }

  api('DELETE /groups/:id/members/:userId', async (request) => {
    const { identity, params } = request;
    if (params.userId === identity.userId) await leave(params.id, identity.userId, request.query.pupils);
    else await asOwner(request, (tx) => remove(tx, params));
    return SUCCESS;
  });

  api('DELETE /groups/:id', async ({ identity: { userId }, params, query }) => {
    await throttle.take([GROUP_CHANGES, userId]);
    await transactAfterChores(core, async (tx) => {
      lockUsers(tx, userId);
      const { id } = await holdAsOwner(tx, params.id, userId);
      for (const feature of core.features)
        if ((await feature.beforeClosing?.(tx, id, query.pupils)) === false) return false;
      await closeGroup(core, tx, id);
      return true;
    });
    return SUCCESS;
  });
}
