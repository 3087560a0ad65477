// These calls show a group to its members. Who is in one is decided in people/groups/.
import { MINUTE } from '../../../protocol/constants';
import type { GroupPeriod } from '../../../protocol/groups';
import type { Group } from '../../../protocol/http';
import { pointsIn, requireMember, rosterOf } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { tournamentsOfGroup } from '../tournaments/lists';
import { seasonOf } from './season';
import { openTablesOf } from './tables';

/** A long season of a large group adds up thousands of places. */
const SEASON_READS: Limit = { name: 'season-read', max: 60, windowMs: MINUTE };

async function viewOf(
  { db, calendar, now }: Core,
  id: string,
  viewerId: string,
  period: GroupPeriod,
): Promise<Group> {
  const group = await requireMember(db.read, id, viewerId);
  const roster = await rosterOf(db.read, group, viewerId);
  const members = roster.entries.flatMap(({ role, ...entry }) =>
    role === 'waiting' ? [] : [{ ...entry, role }],
  );
  const isOwner = group.role === 'owner';
  const waiting = roster.entries.filter(({ role }) => role === 'waiting');
  return {
    id,
    name: group.name,
    kind: group.kind,
    role: group.role,
    memberCount: members.length,
    code: isOwner ? group.code : undefined,
    members: members
      .map(({ userId, name, avatar, role, isOnline }) => ({ userId, name, avatar, role, isOnline }))
      .sort((a, b) => Number(b.isOnline) - Number(a.isOnline)),
    waiting:
      isOwner && group.kind === 'class'
        ? waiting.map(({ userId, name, avatar }) => ({ userId, name, avatar }))
        : undefined,
    // Of two members with the same score, the one who reached it first is ahead.
    standings: members
      .toSorted((a, b) => a.totals.scored_at - b.totals.scored_at)
      .map(({ userId, name, totals }) => ({ userId, name, score: pointsIn(period, totals, calendar, now()) }))
      .sort((a, b) => b.score - a.score),
    tables: await openTablesOf(db.read, id, viewerId, roster),
    tournaments: await tournamentsOfGroup(db.read, id),
  };
}

export function groupViewsFeature(core: Core): Feature {
  const { db, throttle } = core;
  return {
    calls(api) {
      api('GET /groups/:id', ({ identity, params, query }) =>
        viewOf(core, params.id, identity.userId, query.period),
      );

      api('GET /groups/:id/season', async ({ identity: { userId }, params }) => {
        const group = await requireMember(db.read, params.id, userId);
        await throttle.take([SEASON_READS, userId]);
        return seasonOf(db.read, group, await rosterOf(db.read, group, userId));
      });
    },
  };
}
