// Some actions need more than a logged-in browser, which may have been left unattended.
import type { FastifyRequest } from 'fastify';
import { MINUTE } from '../../../protocol/constants';
import type { Proof } from '../../../protocol/http/accounts';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Identity } from '../../platform/identity';
import { confirmedAccountOf } from '../auth/accounts';
import { requirePassword } from '../auth/password-calls';
import { requireCode } from '../auth/second-factor';
import { ownerOfRecoveryCode } from './recovery-codes';
import { ownerOfPasskey } from './verify';

/** Someone who logged in this recently, as with a recovery code on a new phone, has just proved who they are. */
const FRESH_LOGIN = 10 * MINUTE;

async function hasJustLoggedIn({ db, now }: Core, { loginId }: Identity): Promise<boolean> {
  // A suspended player's token has no login. It is given only for a proof, and does not last.
  if (!loginId) return true;
  const login = await db.read
    .selectFrom('logins')
    .select('created_at')
    .where('id', '=', loginId)
    .executeTakeFirst();
  return login !== undefined && now() - login.created_at < FRESH_LOGIN;
}

/**
 * Has a member prove again who they are. A passkey always does. Otherwise one who has a password gives it, and one who
 * has none gives their recovery code in its place.
 */
export async function requireProof(
  core: Core,
  { identity, address, request }: { identity: Identity; address: string; request: FastifyRequest },
  { passkey, password, code }: Proof,
): Promise<void> {
  const { userId } = identity;
  if (passkey) {
    if ((await ownerOfPasskey(core, request, passkey)) !== userId) throw new HttpError('PASSKEY_UNKNOWN');
  } else if (await confirmedAccountOf(core.db.read, userId)) {
    if (password === undefined)
      throw new HttpError('VALIDATION_FAILED', [{ field: 'password', key: 'validation.invalid' }]);
    await requirePassword(core, userId, address, password);
    await requireCode(core, userId, { code });
  } else if (password) {
    if ((await ownerOfRecoveryCode(core.db.read, password)) !== userId)
      throw new HttpError('WRONG_RECOVERY_CODE');
  } else if (!(await hasJustLoggedIn(core, identity))) {
    throw new HttpError('PROOF_REQUIRED');
  }
}
