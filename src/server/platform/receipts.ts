// The one way to make a request safe to repeat. A sender whose reply was lost sends the same `requestId` again.
// A receipt is stored in the transaction that makes the change, so the repeat finds it and changes nothing.
import type { Selectable } from 'kysely';
import { DAY } from '../../protocol/constants';
import type { Sql } from '../storage/database';
import type { Tables } from '../storage/tables';
import { hashToken } from './ids';

export interface NamedRequest {
  /** What the request does, and to what. The same `requestId` on another subject is another request. */
  subject: string;
  /** The sender's name for the request. Without one there is no receipt. */
  requestId: string | undefined;
}

interface NewReceipt {
  /** The receipt is erased with this user. */
  userId: string;
  /** What a repeat needs in order to be answered as the first request was. */
  result?: string;
  lifetime?: number;
}

// Only a hash is stored, because some subjects are secrets.
const hashOf = ({ subject, requestId }: NamedRequest): string => hashToken(`${subject} ${requestId}`);

export async function keepReceipt(
  sql: Sql,
  request: NamedRequest,
  { userId, result, lifetime = DAY }: NewReceipt,
  now: number,
): Promise<void> {
  if (!request.requestId) return;
  const receipt = { user_id: userId, result: result ?? null, expires_at: now + lifetime };
  await sql
    .insertInto('receipts')
    .values({ hash: hashOf(request), ...receipt })
    // A receipt that has expired may not have been swept yet.
    .onConflict((conflict) =>
      conflict.column('hash').doUpdateSet(receipt).where('receipts.expires_at', '<=', now),
    )
    .execute();
}

export async function findReceipt(
  sql: Sql,
  request: NamedRequest,
  now: number,
): Promise<Selectable<Tables['receipts']> | undefined> {
  if (!request.requestId) return undefined;
  return sql
    .selectFrom('receipts')
    .selectAll()
    .where('hash', '=', hashOf(request))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

export async function dropReceipt(sql: Sql, request: NamedRequest): Promise<void> {
  await sql.deleteFrom('receipts').where('hash', '=', hashOf(request)).execute();
}
