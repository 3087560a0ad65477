// Clubs and classes: who is in one, and who owns it. What is played in one is in seating/groups/.
import type { GroupSummary } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Sql } from '../../storage/database';
import { deleteRowsOf } from '../users/users';
import { createGroup, describeLink, joinGroup } from './entering';
import { leaveAllGroups } from './leaving';
import { membershipsOf } from './membership';
import { ownerCalls } from './owner-calls';

async function groupsOf(sql: Sql, userId: string): Promise<GroupSummary[]> {
  const rows = await membershipsOf(sql, userId)
    .select((query) =>
      query
        .selectFrom('group_members as other')
        .innerJoin('users', 'users.id', 'other.user_id')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('other.group_id', '=', 'groups.id')
        .where('other.role', '!=', 'waiting')
        .where('banned_at', 'is', null)
        .as('count'),
    )
    .orderBy('joined_at')
    .orderBy('name')
    .execute();
  return rows.map(({ id, name, kind, role, count }) => ({ id, name, kind, role, memberCount: count ?? 0 }));
}

async function exportOf(sql: Sql, userId: string): Promise<object[]> {
  const rows = await membershipsOf(sql, userId).select(['joined_at', 'points']).execute();
  return rows.map(({ id, name, kind, role, points, joined_at }) => ({
    id,
    name,
    kind,
    role,
    points,
    joinedAt: isoTime(joined_at),
  }));
}

export function groupsFeature(core: Core): Feature {
  const { db } = core;
  return {
    calls(api) {
      api('GET /groups', ({ identity }) => groupsOf(db.read, identity.userId));
      api('POST /groups', ({ identity, body }) => createGroup(core, identity.userId, body));
      api('GET /group-links/:code', ({ identity, params }) =>
        describeLink(db.read, params.code, identity?.userId),
      );
      api('POST /groups/join', ({ identity, body }) => joinGroup(core, identity.userId, body.code));
      ownerCalls(api, core);
    },
    exportUser: async ({ userId }) => ({ groups: await exportOf(db.read, userId) }),
    async eraseUser(tx, userId) {
      await leaveAllGroups(core, tx, userId);
      await deleteRowsOf(tx, userId, 'group_removals');
    },
  };
}
