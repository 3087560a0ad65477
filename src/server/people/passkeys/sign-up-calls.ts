// These calls make a passkey. For a visitor or a guest, that is also how they become a member.
import { generateRegistrationOptions } from '@simplewebauthn/server';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import { siteName } from '../../../protocol/translations';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { tokenOf } from '../../platform/http/api';
import type { Api } from '../../platform/http/api';
import type { Identity } from '../../platform/identity';
import { newId } from '../../platform/ids';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { Sql, Transaction } from '../../storage/database';
import { describeDevice } from '../auth/device';
import { openMembersLogin } from '../auth/login-calls';
import type { Logins } from '../auth/logins';
import { confirmSignUp, dropPendingAddress } from '../auth/sign-ups';
import { refuseBadNames } from '../names';
import { chosenNameOf } from '../users/names';
import { refuseStranger } from '../users/strangers';
import { holdUser, userById } from '../users/users';
import { CHALLENGE_LIFETIME, keepChallenge, takeChallenge } from './challenges';
import { requireProof } from './proof';
import { keepRecoveryCode, recoveryCodeFrom } from './recovery-codes';
import { relyingPartyOf, verifyNewPasskey } from './verify';

const passkeyIdsOf = (sql: Sql, userId: string): Promise<{ id: string }[]> =>
  sql.selectFrom('passkeys').select('id').where('user_id', '=', userId).execute();

/** If an expired token were ignored, a second account would be made, and the caller's games left behind. */
function refuseExpiredToken(identity: Identity | null, request: FastifyRequest): void {
  if (!identity && tokenOf(request)) throw new HttpError('UNAUTHORIZED');
}

export function passkeySignUpCalls(api: Api, core: Core, logins: Logins): void {
  const { db, settings, now, log } = core;

  async function requireName(name: string | undefined): Promise<string> {
    if (!name) throw new HttpError('VALIDATION_FAILED', [{ field: 'name', key: 'validation.invalid' }]);
    await refuseBadNames(core, { name });
    return name;
  }

  /** A visitor is stored as a guest first, so that both become members in the same way. */
  async function addVisitor(
    tx: Transaction,
    id: string,
    { name, language = 'en' }: CallParsed<'POST /auth/passkeys'>['body'],
  ): Promise<void> {
    const user = { id, first_name: name!, last_name: '', language, friend_code: newId(), created_at: now() };
    await tx.sql
      .insertInto('users')
      .values({ ...user, status: 'guest' })
      .execute();
  }

  api('POST /auth/passkeys/options', async ({ body, identity, address, request }) => {
    refuseExpiredToken(identity, request);
    const user = identity && (await userById(db.read, identity.userId));
    if (identity && identity.role !== 'guest') await requireProof(core, { identity, address, request }, body);
    await refuseStranger(core, { becomes: 'member', identity, invitation: body.invitation });
    const name = user ? chosenNameOf(user) : await requireName(body.name);
    const userId = user?.id ?? newId();
    const existing = await passkeyIdsOf(db.read, userId);
    if (existing.length >= LIMITS.passkeys) throw new HttpError('TOO_MANY_PASSKEYS');
    const options = await generateRegistrationOptions({
      rpName: siteName(settings.site, user?.language ?? 'en'),
      rpID: relyingPartyOf(core, request).id,
      userID: Buffer.from(userId),
      userName: name,
      userDisplayName: name,
      timeout: CHALLENGE_LIFETIME,
      excludeCredentials: existing,
      authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
    });
    await keepChallenge(core, address, options.challenge, userId);
    return { ...options };
  });

  api('POST /auth/passkeys', async ({ body, identity, request }) => {
    refuseExpiredToken(identity, request);
    const { credential, challenge } = await verifyNewPasskey(core, request, body.passkey);
    await refuseStranger(core, { becomes: 'member', identity, invitation: body.invitation });
    if (!identity) await requireName(body.name);
    const receipt = { subject: challenge, requestId: credential.id };
    const recoveryCode = recoveryCodeFrom(challenge);

    const { userId, isNewMember } = await db.transaction(async (tx) => {
      tx.lock(`passkey:${credential.id}`);
      const earlier = await findReceipt(tx.sql, receipt, now());
      if (earlier) return { userId: earlier.user_id, isNewMember: earlier.result !== null };

      const id = (await takeChallenge(tx.sql, challenge, now()))?.user_id;
      const holder =
        id && (await tx.sql.selectFrom('users').select('id').where('id', '=', id).executeTakeFirst());
      const isTaken = await tx.sql
        .selectFrom('passkeys')
        .select('id')
        .where('id', '=', credential.id)
        .executeTakeFirst();
      // The challenge must have been given to this same caller, who is still logged in.
      if (!id || isTaken || (holder ? holder.id : undefined) !== identity?.userId)
        throw new HttpError('PASSKEY_REFUSED');
      if (!holder) await addVisitor(tx, id, body);
      const isGuest = (await holdUser(tx, id)).status === 'guest';
      if ((await passkeyIdsOf(tx.sql, id)).length >= LIMITS.passkeys)
        throw new HttpError('TOO_MANY_PASSKEYS');
      await tx.sql
        .insertInto('passkeys')
        .values({
          id: credential.id,
          user_id: id,
          public_key: Buffer.from(credential.publicKey).toString('base64url'),
          counter: credential.counter,
          device: describeDevice(request.headers['user-agent']),
          created_at: now(),
        })
        .execute();
      if (isGuest) {
        // An address that was never confirmed must not count as confirmed along with the passkey.
        await dropPendingAddress(tx, id);
        // A guest's other logins came by a link, so they may be a stranger's, who must not get into the account.
        await logins.end(tx, id, { except: identity?.loginId });
        await confirmSignUp(core, tx, id);
        await keepRecoveryCode(tx, id, recoveryCode);
      }
      const result = isGuest ? 'signed up' : undefined;
      await keepReceipt(tx.sql, receipt, { userId: id, result, lifetime: CHALLENGE_LIFETIME }, now());
      tx.afterCommit(() => log.info({ userId: id }, 'A passkey was added'));
      return { userId: id, isNewMember: isGuest };
    });

    if (!isNewMember) return {};
    const login = await openMembersLogin(core, logins, userId, request);
    if (identity?.userId === userId) await logins.passOnPushes(identity.loginId, login.refreshToken);
    return { ...login, recoveryCode };
  });
}
