// Signing up, resetting or changing a password, and logging in with a code each work once, so a resend after a lost reply would be refused.
// A receipt, stored with the change, lets that resend be answered as the first one was.
import type { SelectQueryBuilder } from 'kysely';
import { MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { HttpError } from '../../platform/errors';
import { hashToken } from '../../platform/ids';
import { accounts } from './accounts';
import type { Account } from './accounts';

/** Receipts are kept, and swept, with the mail links' tokens, under a kind that no link has. */
const KIND = 'receipt';
const LIFETIME = 30 * MINUTE;

export interface PasswordRequest {
  /** The address, link or login that the request acts on. */
  subject: string;
  /** The sender's name for the request. Without one there is no receipt. */
  requestId: string | undefined;
  password: string;
  address: string;
}

type Request = Pick<PasswordRequest, 'subject' | 'requestId'>;

const hashOf = ({ subject, requestId }: Request): string => hashToken(`${subject} ${requestId}`);

export async function keepReceipt(sql: Sql, request: Request, userId: string, now: number): Promise<void> {
  if (!request.requestId) return;
  await sql
    .insertInto('link_tokens')
    .values({ hash: hashOf(request), user_id: userId, kind: KIND, expires_at: now + LIFETIME })
    .onConflict((conflict) => conflict.column('hash').doNothing())
    .execute();
}

export const receiptsFor = (
  sql: Sql,
  request: Request,
  now: number,
): SelectQueryBuilder<Tables, 'link_tokens', { user_id: string }> =>
  sql
    .selectFrom('link_tokens')
    .select('user_id')
    .where('hash', '=', hashOf(request))
    .where('kind', '=', KIND)
    .where('expires_at', '>', now);

export const receiptHolder = ({ db, now }: Core, request: Request): Promise<Account | undefined> =>
  accounts(db.read)
    .where('users.id', 'in', receiptsFor(db.read, request, now()))
    .executeTakeFirst();

/** Some receipts stand for a password that was once given, so they must not outlive a reset. */
export async function dropReceipts(sql: Sql, userId: string): Promise<void> {
  await sql.deleteFrom('link_tokens').where('user_id', '=', userId).where('kind', '=', KIND).execute();
}

/** The account that an earlier copy of this refused request gave its password to. With none, the refusal stands. */
export async function alreadyDoneFor(
  core: Core,
  request: PasswordRequest,
  refusal: unknown,
): Promise<Account> {
  if (!request.requestId || !(refusal instanceof HttpError)) throw refusal;
  const user = await receiptHolder(core, request);
  if (!user || !(await core.passwords.check(user.password_hash, request.password, request.address)))
    throw refusal;
  return user;
}
