// The record of what admins and commands have done. Nothing here changes or removes an entry's action or reason.
import type { LogEntry } from '../../protocol/http';
import { logDetail } from '../../protocol/http/moderation';
import { LOG_PAGE } from '../../protocol/moderation';
import { isoTime } from '../platform/core';
import type { Sql, Transaction } from '../storage/database';
import { parseJson } from '../storage/json';
import { peopleById } from './people';

/** Who acts and why. With no admin it is the command line. */
export interface Order {
  adminId: string | null;
  reason: string;
  lastReportId?: number;
}

export async function record(
  { sql }: Transaction,
  now: number,
  order: Order,
  action: LogEntry['action'],
  subjectId: string | null,
  detail: LogEntry['detail'] = {},
): Promise<void> {
  await sql
    .insertInto('moderation_log')
    .values({
      admin_id: order.adminId,
      subject_id: subjectId,
      action,
      reason: order.reason,
      detail: JSON.stringify(detail),
      created_at: now,
    })
    .execute();
}

/** Newest first. A reader is not shown that reports about them were dismissed, which would give those away. */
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

/** A deleted user's old names go, like their last one. */
export async function forgetNamesInLog({ sql }: Transaction, userId: string): Promise<void> {
  await sql
    .updateTable('moderation_log')
    .set({ detail: '{}' })
    .where('subject_id', '=', userId)
    .where('action', 'in', ['resetName', 'closeTournament'])
    .execute();
}
