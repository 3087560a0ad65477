// One fact in the database says how backups stand, so that the schedule outlives a restart and servers share it.
import * as z from 'zod/mini';
import type { Database, Sql } from '../../storage/database';
import { readFact, writeFact } from '../../storage/facts';
import { parseJson } from '../../storage/json';

const FACT = 'backups';

const record = z.partial(
  z.object({
    /** This goes in the name of each scheduled backup. A restored copy gets a new one. */
    mark: z.string(),
    /** This is when the schedule was first looked at. */
    since: z.number(),
    /** The last backup of any kind was made then, whether by the schedule or by the command. */
    madeAt: z.number(),
    /** The last scheduled backup that worked began then. */
    scheduledAt: z.number(),
    /** This is there while the last scheduled try is one that failed. */
    failure: z.object({ at: z.number(), reason: z.string() }),
    /** A server that is making a backup renews this. */
    claimedAt: z.number(),
  }),
);
export type BackupRecord = z.output<typeof record>;

export const readBackupRecord = async (sql: Sql): Promise<BackupRecord> =>
  parseJson(record, (await readFact(sql, FACT)) ?? '{}');

/** Applies a change under a lock and returns the new record, or null if `change` declined to make one. */
export function changeBackupRecord(
  db: Database,
  change: (before: BackupRecord) => BackupRecord | null,
): Promise<BackupRecord | null> {
  return db.transaction(async (tx) => {
    tx.lock(FACT);
    const before = await readBackupRecord(tx.sql);
    const changes = change(before);
    if (!changes) return null;
    await writeFact(tx.sql, FACT, JSON.stringify({ ...before, ...changes }));
    return { ...before, ...changes };
  });
}
