// This feature takes reports, and lets admins act on them. The operator's commands use sanctions.ts too.
import { DAY, SECOND } from '../../protocol/constants';
import type { Matches } from '../matches';
import { hasSharedSeat } from '../matches';
import type { Core } from '../platform/core';
import { expired } from '../storage/sweep';
import type { Feature } from '../platform/feature';
import { Job } from '../platform/jobs/job';
import type { Reviews } from '../learning';
import { lockUsers } from '../people';
import { adminCalls } from './calls';
import { evidenceCall } from './evidence';
import { forgetNamesInLog, readLog } from './log';
import { fileReport, reportsMadeBy } from './reports';
import { Sanctions } from './sanctions';
import { nameFilterCalls } from './name-filter-calls';

const CLOSED_REPORTS_KEPT = 365 * DAY;

export function moderationFeature(core: Core, matches: Matches, reviews: Reviews): Feature {
  const { db, log, now } = core;
  const sanctions = new Sanctions(core);

  /**
   * A suspension may be made by a command in another process, which can reach no player. So a server ends the
   * suspended player's games.
   */
  async function unseatSuspended(): Promise<void> {
    const banned = db.read.selectFrom('users').select('id').where('banned_at', 'is not', null);
    for (const { id } of await banned.where(hasSharedSeat(db.read)).execute())
      await db.transaction((tx) => matches.seats.leaveAll(tx, id));
  }

  async function endExpiredSuspensions(): Promise<void> {
    const expiredSuspensions = (sql = db.read) =>
      sql.selectFrom('users').select('id').where('banned_until', '<=', now());
    for (const { id } of await expiredSuspensions().execute())
      await db.transaction(async (tx) => {
        lockUsers(tx, id);
        if (await expiredSuspensions(tx.sql).where('id', '=', id).executeTakeFirst())
          await sanctions.reinstate(tx, id);
      });
  }

  return {
    calls(api) {
      api('POST /reports', async ({ identity, address, body }) => {
        await fileReport(core, matches, { reporterId: identity.userId, address }, body);
        return { success: true };
      });
      adminCalls(api, core, sanctions);
      nameFilterCalls(api, core);
      evidenceCall(api, core, matches, reviews);
    },
    jobs: [
      new Job('Enforcing suspensions', SECOND, log, unseatSuspended),
      new Job('Ending suspensions', SECOND, log, endExpiredSuspensions),
    ],
    chores: sanctions.chores,
    sweeps: [expired('reports', ['id'], 'closed_at', CLOSED_REPORTS_KEPT)],

    /** The export leaves out reports about the user, and which admin acted. */
    async exportUser({ userId }) {
      const entries = await readLog(db.read, userId, { subjectId: userId, isWhole: true });
      return {
        reportsMade: await reportsMadeBy(db.read, userId),
        moderation: entries.map(({ action, reason, detail, createdAt }) => ({
          action,
          reason,
          detail: { ...detail, reportedNames: undefined, refusedWords: undefined },
          createdAt,
        })),
      };
    },

    async eraseUser(tx, userId) {
      await sanctions.closeReports(tx, userId, 'gone');
      await tx.sql
        .deleteFrom('reports')
        .where((row) => row.or({ reporter_id: userId, subject_id: userId }))
        .execute();
      await forgetNamesInLog(tx, userId);
    },
  };
}
