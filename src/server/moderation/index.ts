import { SECOND } from '../../protocol/constants';
import type { Matches } from '../matches';
import { onlineSeats } from '../matches/seats';
import type { Core } from '../platform/core';
import type { Feature } from '../platform/feature';
import { Job } from '../platform/jobs/job';

export function moderationFeature({ db, log }: Core, { seats }: Matches): Feature {
  /** A ban is made by another process, which can reach no player. So a server ends the games. */
  async function unseatBanned(): Promise<void> {
    const banned = db.read.selectFrom('users').select('id').where('banned_at', 'is not', null);
    const seated = await onlineSeats(db.read).select('user_id').where('user_id', 'in', banned).execute();
    for (const { user_id } of seated) await db.transaction((tx) => seats.leaveAll(tx, user_id));
  }
  return { jobs: [new Job('Enforcing bans', SECOND, log, unseatBanned)] };
}
