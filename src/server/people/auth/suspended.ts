// A suspended player has no login, but their data is still theirs. A data token lets them export or delete it.
// A member gets one by giving their password. A guest has no password, so theirs is the refresh token that they had.
import type { OwnSuspension } from '../../../protocol/http/call';
import type { Sql } from '../../storage/database';
import type { Identity } from '../../platform/identity';
import { hashToken, newToken } from '../../platform/ids';
import { findReceipt } from '../../platform/receipts';
import { roleOf, suspensionOf, userById } from '../users/users';
import type { UserRow } from '../users/users';
import { confirmedAccountOf } from './accounts';
import { keepAuthReceipt } from './receipts';

/** A member's data token is stored as the receipt of their refused login, so it lasts as long as a receipt does. */
const receiptOf = (dataToken: string) => ({ subject: 'suspended', requestId: dataToken });

/** Returns the suspension with a new data token. The caller must have just proved that the account is theirs. */
export async function suspensionWithToken(
  sql: Sql,
  user: UserRow,
  now: number,
): Promise<OwnSuspension | undefined> {
  const suspension = suspensionOf(user);
  if (!suspension) return undefined;
  const dataToken = newToken();
  await keepAuthReceipt(sql, receiptOf(dataToken), user.id, now);
  const hasPassword = (await confirmedAccountOf(sql, user.id)) !== undefined;
  return { ...suspension, dataToken, isGuest: user.status === 'guest', hasPassword };
}

const ownerOfLogin = (sql: Sql, refreshToken: string) =>
  sql
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.user_id')
    .selectAll('users')
    .select('logins.expires_at')
    .where('refresh_hash', '=', hashToken(refreshToken))
    .where('status', '!=', 'deleted')
    .executeTakeFirst();

/** A suspension ends a guest's login at the moment when it begins. A login that had ended earlier proves nothing. */
const isGuestsProof = (owner: UserRow & { expires_at: number }): boolean =>
  owner.status === 'guest' && owner.expires_at === owner.banned_at;

/**
 * Returns the suspension, if any, of the owner of a refused refresh token. A guest has no other way to learn of it.
 */
export async function suspensionBehind(sql: Sql, refreshToken: string): Promise<OwnSuspension | undefined> {
  const owner = await ownerOfLogin(sql, refreshToken);
  const suspension = owner && suspensionOf(owner);
  if (!suspension) return undefined;
  const dataToken = isGuestsProof(owner) ? refreshToken : undefined;
  const hasPassword = (await confirmedAccountOf(sql, owner.id)) !== undefined;
  return { ...suspension, dataToken, isGuest: owner.status === 'guest', hasPassword };
}

export async function holderOfDataToken(sql: Sql, dataToken: string, now: number): Promise<Identity | null> {
  const receipt = await findReceipt(sql, receiptOf(dataToken), now);
  const guest = await ownerOfLogin(sql, dataToken);
  const user = guest && isGuestsProof(guest) ? guest : receipt && (await userById(sql, receipt.user_id));
  return user && user.banned_at !== null ? { userId: user.id, loginId: '', role: roleOf(user) } : null;
}
