// The log records what admins and commands have done. An entry's action and reason are never changed or
// removed.
import type { LogEntry } from '../../protocol/http';
import { logDetail } from '../../protocol/http/moderation';
import { LOG_PAGE } from '../../protocol/moderation';
import { isoTime } from '../platform/core';
import type { Sql, Transaction } from '../storage/database';
import { parseJson } from '../storage/json';
import { peopleById } from './people';

/** Says who is acting and why. `adminId` is null for the command line. */
export interface Decision {
  adminId: string | null;
  reason: string;
  lastReportId?: number;
}

export async function addToModerationLog(
  { sql }: Transaction,
  now: number,
  decision: Decision,
  action: LogEntry['action'],
  subjectId: string | null,
  detail: LogEntry['detail'] = {},
): Promise<void> {
  await sql
    .insertInto('moderation_log')
    .values({
      admin_id: decision.adminId,
      subject_id: subjectId,
      action,
      reason: decision.reason,
      detail: JSON.stringify(detail),
      created_at: now,
    })
    .execute();
}

/**
 * Lists entries newest first. A reader is not shown that reports about them were dismissed, since that would
 * reveal the reports.
 */
export async function readLog(
  sql: Sql,
  readerId: string,
  { subjectId, before, isWhole }: { subjectId?: string; before?: number; isWhole?: boolean },
): Promise<LogEntry[]> {
  let entries = sql
    .selectFrom('moderation_log')
    .selectAll()
    .where((row) => row.or([row('action', '!=', 'dismiss'), row('subject_id', '!=', readerId)]))
    .orderBy('id', 'desc');
  if (!isWhole) entries = entries.limit(LOG_PAGE);
  if (subjectId) entries = entries.where('subject_id', '=', subjectId);
  if (before) entries = entries.where('id', '<', before);
  const rows = await entries.execute();
  const person = await peopleById(
    sql,
    rows.flatMap((row) => [row.admin_id ?? '', row.subject_id ?? '']),
  );
  return rows.map((row) => ({
    id: row.id,
    action: row.action,
    admin: row.admin_id === null ? null : person(row.admin_id),
    subject: row.subject_id === null ? null : person(row.subject_id),
    reason: row.reason,
    detail: parseJson(logDetail, row.detail),
    createdAt: isoTime(row.created_at),
  }));
}

/** A deleted user's earlier names are erased along with their last one. */
export async function forgetNamesInLog({ sql }: Transaction, userId: string): Promise<void> {
  await sql
    .updateTable('moderation_log')
    .set({ detail: '{}' })
    .where('subject_id', '=', userId)
    .where('action', 'in', ['resetName', 'closeTournament'])
    .execute();
}
