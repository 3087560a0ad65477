// A member with no address has no password to reset. The link that an admin makes gives them a new recovery code.
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { newToken } from '../../platform/ids';
import type { Logins } from '../auth/logins';
import { findOwnerWithoutAddress } from '../auth/mail-links';
import { deleteRowsOf, lockUsers } from '../users/users';
import { keepRecoveryCode, ownerOfRecoveryCode, recoveryCodeFrom } from './recovery-codes';

export function resetRecoveryCodeCall(api: Api, { db, now, log }: Core, logins: Logins): void {
  api('POST /auth/reset-recovery-code', async ({ body: { token, requestId = newToken() } }) => {
    // A repeated request makes the same code. The admin knows the token but not the id, and so cannot make it.
    const recoveryCode = recoveryCodeFrom(`${token} ${requestId}`);
    await db.transaction(async (tx) => {
      const userId = await findOwnerWithoutAddress(tx.sql, token, now());
      if (userId) lockUsers(tx, userId);
      if (await ownerOfRecoveryCode(tx.sql, recoveryCode)) return;
      // The link is checked again under the lock, so that only one of two simultaneous uses succeeds.
      if (!userId || !(await findOwnerWithoutAddress(tx.sql, token, now())))
        throw new HttpError('INVALID_TOKEN');
      // A lost device may be in someone else's hands, with its passkey and its login.
      await deleteRowsOf(tx, userId, 'passkeys', 'link_tokens');
      await keepRecoveryCode(tx, userId, recoveryCode);
      await logins.end(tx, userId);
      tx.afterCommit(() => log.info({ userId }, 'A recovery code was reset'));
    });
    return { recoveryCode };
  });
}
