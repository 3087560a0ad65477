import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { guardGuess, returningTokenFor } from './guess-guard';
import { findOwnerOfLink, findOwnerWithoutAddress, ownerOfLink } from './mail-links';
import type { Identity } from '../../platform/identity';
import type { Logins } from './logins';
import { alreadyDoneFor, dropReceipts, keepAuthReceipt } from './receipts';
import type { PasswordRequest } from './receipts';
import { requireCode } from './second-factor';
import { confirmSignUp } from './sign-ups';
import { confirmedAccountOf } from './accounts';
import type { Account } from './accounts';
import { deleteRowsOf, holdUser, lockUsers } from '../users/users';

/** Asks for the password again, before an action for which an unattended, logged-in browser should not be enough. */
export async function requirePassword(
  core: Core,
  userId: string,
  address: string,
  password: string,
): Promise<void> {
  const account = await confirmedAccountOf(core.db.read, userId);
  if (!account) throw new HttpError('WRONG_PASSWORD');
  const { email, password_hash } = account;
  const isRight = await guardGuess(core.throttle, { email, passwordHash: password_hash, address }, () =>
    core.passwords.check(password_hash, password, address),
  );
  if (!isRight) throw new HttpError('WRONG_PASSWORD');
}

async function storePassword({ sql }: Transaction, userId: string, hash: string): Promise<void> {
  await sql.updateTable('credentials').set({ password_hash: hash }).where('user_id', '=', userId).execute();
  await sql.deleteFrom('link_tokens').where('user_id', '=', userId).where('kind', '=', 'reset').execute();
}

export function passwordCalls(api: Api, core: Core, logins: Logins): void {
  const { db, now, log } = core;

  async function reset(token: string, request: PasswordRequest): Promise<Account> {
    const user = await ownerOfLink(db.read, 'reset', token, now());
    const hash = await core.passwords.hash(request.password, request.address);
    await db.transaction(async (tx) => {
      // The link is checked again under the lock, so that only one of two simultaneous uses succeeds.
      lockUsers(tx, user.id);
      await ownerOfLink(tx.sql, 'reset', token, now());
      await storePassword(tx, user.id, hash);
      await dropReceipts(tx.sql, user.id);
      // Whoever knew the old password could have added a passkey, or made a recovery code.
      await deleteRowsOf(tx, user.id, 'passkeys', 'recovery_codes');
      await keepAuthReceipt(tx.sql, request, user.id, now());
      await confirmSignUp(core, tx, user.id);
      await logins.end(tx, user.id);
    });
    log.info({ userId: user.id }, 'A password was reset');
    return { ...user, password_hash: hash };
  }

  async function change({ userId, loginId }: Identity, request: PasswordRequest): Promise<void> {
    const hash = await core.passwords.hash(request.password, request.address);
    await db.transaction(async (tx) => {
      await holdUser(tx, userId);
      await storePassword(tx, userId, hash);
      await keepAuthReceipt(tx.sql, request, userId, now());
      await logins.end(tx, userId, { except: loginId });
    });
    log.info({ userId }, 'A password was changed');
  }

  api('POST /auth/check-reset-link', async ({ body }) => {
    if (await findOwnerWithoutAddress(db.read, body.token, now()))
      return { isValid: true, hasNoAddress: true };
    const user = await findOwnerOfLink(db.read, 'reset', body.token, now());
    return { isValid: user !== null };
  });

  api('POST /auth/reset-password', async ({ body: { token, requestId, newPassword }, address }) => {
    const request = { subject: token, requestId, password: newPassword, address };
    const user = await reset(token, request).catch((refusal: unknown) =>
      alreadyDoneFor(core, request, refusal),
    );
    const returningToken = returningTokenFor(user.password_hash);
    return { success: true, email: user.email, next: user.next_path, returningToken };
  });

  api('POST /auth/change-password', async ({ body, identity, address }) => {
    const request = {
      subject: identity.loginId,
      requestId: body.requestId,
      password: body.newPassword,
      address,
    };
    await requirePassword(core, identity.userId, address, body.currentPassword).then<unknown, unknown>(
      () => requireCode(core, identity.userId, body).then(() => change(identity, request)),
      (refusal: unknown) => alreadyDoneFor(core, request, refusal),
    );
    return { success: true };
  });
}
