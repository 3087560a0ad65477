// Signing up, resetting or changing a password, and logging in with a code each work only once.
// Without a receipt, a request that is sent again after a lost reply would be refused.
import { MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { NamedRequest } from '../../platform/receipts';
import type { Sql } from '../../storage/database';
import { accounts } from './accounts';
import type { Account } from './accounts';

/** These receipts stand for a password or a code that was once given, so they are kept only briefly. */
const LIFETIME = 30 * MINUTE;

/** Its `subject` is the address, link or login that it acts on. */
export interface PasswordRequest extends NamedRequest {
  password: string;
  address: string;
}

export const keepAuthReceipt = (
  sql: Sql,
  request: NamedRequest,
  userId: string,
  now: number,
): Promise<void> => keepReceipt(sql, request, { userId, lifetime: LIFETIME }, now);

export async function receiptHolder({ db, now }: Core, request: NamedRequest): Promise<Account | undefined> {
  const receipt = await findReceipt(db.read, request, now());
  return receipt && accounts(db.read).where('users.id', '=', receipt.user_id).executeTakeFirst();
}

/** A receipt that stands for an old password must not outlive a reset. */
export async function dropReceipts(sql: Sql, userId: string): Promise<void> {
  await sql.deleteFrom('receipts').where('user_id', '=', userId).execute();
}

/** Finds the account that an earlier copy of this refused request gave its password to. With none, the refusal stands. */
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
