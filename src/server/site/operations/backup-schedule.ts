// A server makes a scheduled backup by running `dorak backup`, so the copying never holds up its own thread.
import { execFile } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { HOUR, MINUTE, SECOND } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { newId } from '../../platform/ids';
import { Job } from '../../platform/jobs/job';
import { builtFile } from '../../platform/paths';
import type { Settings } from '../../platform/settings';
import { sqliteFile } from '../../storage/open';
import { BackupFolder } from './backup-folder';
import { changeBackupRecord, readBackupRecord } from './backup-record';
import type { BackupRecord } from './backup-record';

const RETRY_AFTER = HOUR;
const RENEW_CLAIM_EVERY = MINUTE;
/** After this long without a renewal, the server that was making a backup is taken to have died. */
const CLAIM_LAPSE = 5 * MINUTE;
/** A backup to a disk that has stopped answering is given up after this long. */
const LONGEST_BACKUP = 6 * HOUR;

/** A stored time that is far ahead was taken from a wrong clock, and must not put backups off until then. */
function dueAt(record: BackupRecord, { everyMs, firstAfterMs }: Settings['backups'], now: number): number {
  const after = (time: number | undefined, ms: number): number =>
    time === undefined || time > now + MINUTE ? 0 : time + ms;
  const { since = now, scheduledAt, failure, claimedAt } = record;
  const regular = scheduledAt === undefined ? after(since, firstAfterMs) : after(scheduledAt, everyMs);
  return Math.max(regular, after(failure?.at, RETRY_AFTER), after(claimedAt, CLAIM_LAPSE));
}

/** This is what the admin page says about backups. */
export async function describeBackups({
  db,
  settings,
  now,
}: Core): Promise<CallReply<'GET /admin/site'>['backups']> {
  const record = await readBackupRecord(db.read);
  const { keep } = settings.backups;
  const { madeAt, failure } = record;
  return {
    lastAt: madeAt === undefined ? null : isoTime(madeAt),
    nextAt: keep > 0 ? isoTime(Math.max(now(), dueAt(record, settings.backups, now()))) : null,
    keep,
    failure: keep > 0 && failure ? { at: isoTime(failure.at), reason: failure.reason } : null,
  };
}

function runBackupCommand(
  { dataDir, databaseUrl }: Settings,
  file: string,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const { pid } = execFile(
      process.execPath,
      [builtFile('server', 'cli.js'), 'backup', file],
      {
        env: { ...process.env, DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' },
        timeout: LONGEST_BACKUP,
        signal,
      },
      (error, _, stderr) => {
        if (!error) return resolve();
        const said = /^dorak: (.*)/m.exec(stderr)?.[1];
        reject(
          new Error(said ?? `The backup stopped early (${error.signal ?? error.code}).`, { cause: stderr }),
        );
      },
    );
    try {
      if (pid) setPriority(pid, constants.priority.PRIORITY_LOW);
    } catch {
      // Some sandboxes forbid it. The work is still in another process.
    }
  });
}

export function backupsFeature({ db, settings, log, now }: Core): Feature {
  const { backups, databaseUrl, dataDir } = settings;
  const isDue = (record: BackupRecord): boolean => dueAt(record, backups, now()) <= now();

  /** Returns the database's mark if a backup is due and this server is the one to make it. */
  async function claim(): Promise<string | undefined> {
    const seen = await readBackupRecord(db.read);
    if (!seen.mark)
      await changeBackupRecord(db, ({ mark }) => (mark ? null : { mark: newId().slice(-8), since: now() }));
    if (!isDue(seen)) return undefined;
    return (await changeBackupRecord(db, (record) => (isDue(record) ? { claimedAt: now() } : null)))?.mark;
  }

  /** Renews the claim while the command runs, and ends the command if the server is stopping. */
  async function write(file: string, isStopping: () => boolean): Promise<void> {
    const stop = new AbortController();
    const renew = (): Promise<unknown> => changeBackupRecord(db, () => ({ claimedAt: now() }));
    const timers = [
      setInterval(() => isStopping() && stop.abort(), SECOND / 4),
      setInterval(() => void renew().catch(() => undefined), RENEW_CLAIM_EVERY),
    ];
    await runBackupCommand(settings, file, stop.signal).finally(() => timers.forEach(clearInterval));
  }

  async function backUpIfDue(isStopping: () => boolean): Promise<void> {
    const mark = await claim();
    if (!mark) return;
    const folder = new BackupFolder(backups.folder, mark);
    const begunAt = now();
    const file = folder.fileFor(begunAt);
    let outcome: BackupRecord = {};
    try {
      await folder.prepare(databaseUrl ? null : sqliteFile(dataDir));
      await write(file, isStopping);
      outcome = { madeAt: now(), scheduledAt: begunAt, failure: undefined };
      log.info({ file }, 'A backup was made');
      await folder.prune(file, backups.keep);
    } catch (err) {
      await folder.removeUnfinished().catch(() => undefined);
      // A backup that a restart cuts short has not failed, and is made again at the next start.
      if (!isStopping()) {
        log.error({ err }, 'A scheduled backup failed');
        outcome.failure = { at: now(), reason: (err as Error).message };
      }
    }
    await changeBackupRecord(db, () => ({ ...outcome, claimedAt: undefined }));
  }

  return { jobs: backups.keep > 0 ? [new Job('Backing up', MINUTE, log, backUpIfDue)] : [] };
}
