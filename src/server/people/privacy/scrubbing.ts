// What a user deletes has to leave the database's files too, and not only its tables.
import { SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { userById } from '../users/users';

/** These tables hold real names, addresses and second-factor keys. */
const ACCOUNT_TABLES = ['users', 'credentials', 'second_factors'] as const;
const EVERY = 20 * SECOND;

export function scrubbingFeature({ db, log }: Core): Feature {
  // This starts as true, because the last server may have stopped between a deletion and its scrubbing.
  let isRewriteDue = true;

  async function scrub(): Promise<void> {
    const tables = isRewriteDue ? ACCOUNT_TABLES : [];
    isRewriteDue = false;
    try {
      await db.scrub(tables);
    } catch (error) {
      isRewriteDue ||= tables.length > 0;
      throw error;
    }
  }

  return {
    jobs: [new Job('Scrubbing deleted data', EVERY, log, scrub)],
    async eraseUser(tx, userId) {
      // Rewriting the tables is slow and anyone can make guests, so only a member's deletion causes it.
      if ((await userById(tx.sql, userId)).status === 'member') tx.afterCommit(() => (isRewriteDue = true));
    },
  };
}
