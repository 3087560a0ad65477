import type { FastifyRequest } from 'fastify';
import { MINUTE } from '../../../protocol/constants';
import type { LoggedIn } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { hashToken } from '../../platform/ids';
import type { Limit } from '../../platform/throttle';
import type { Transaction } from '../../storage/database';
import { describeDevice } from './device';
import { guardGuess, returningTokenFor } from './guess-guard';
import type { Logins } from './logins';
import { requireCode } from './second-factor';
import type { SecondFactorProof } from './second-factor';
import { confirmSignUp } from './sign-ups';
import { accountByEmail, accounts, isConfirmed, ownView } from './accounts';
import type { Account } from './accounts';
import { spellingToStore } from './mailbox-spellings';
import { keepAuthReceipt } from './receipts';
import { suspensionBehind, suspensionWithToken } from './suspended';
import { holdUser, lockUsers } from '../users/users';

const LOGINS_PER_ADDRESS: Limit = { name: 'login', max: 600, windowMs: MINUTE };
const REFRESHES_PER_LOGIN: Limit = { name: 'refresh', max: 60, windowMs: MINUTE };

/** Opens a login for someone who has just proved who they are. `recheck` runs once they are locked, and may refuse. */
export async function openMembersLogin(
  core: Core,
  logins: Logins,
  id: string,
  request: FastifyRequest,
  recheck?: (tx: Transaction) => Promise<void>,
): Promise<LoggedIn> {
  const outcome = await core.db.transaction(async (tx) => {
    lockUsers(tx, id);
    await recheck?.(tx);
    const suspension = await suspensionWithToken(tx.sql, await holdUser(tx, id), core.now());
    // The error is returned rather than thrown, because throwing would roll back the data token that was just
    // stored.
    if (suspension) return new HttpError('ACCOUNT_BANNED', undefined, suspension);
    const tokens = await logins.open(tx, id, 'member', describeDevice(request.headers['user-agent']));
    tx.afterCommit(() => core.log.info({ userId: id }, 'A login began'));
    return { ...tokens, ...(await ownView(tx.sql, id)), returningToken: '' };
  });
  if (outcome instanceof HttpError) throw outcome;
  return outcome;
}

/** Logs in to an account whose password the caller has just checked. */
export async function logIn(
  core: Core,
  logins: Logins,
  { id, password_hash }: Account,
  request: FastifyRequest,
  proof: SecondFactorProof = {},
): Promise<LoggedIn> {
  await requireCode(core, id, proof);
  const login = await openMembersLogin(core, logins, id, request, async (tx) => {
    // The password may have been reset while it was being checked.
    const current = await accounts(tx.sql).where('users.id', '=', id).executeTakeFirst();
    if (current?.password_hash !== password_hash) throw new HttpError('INVALID_CREDENTIALS');
    if (!isConfirmed(current) && current.banned_at === null) await confirmSignUp(core, tx, id);
  });
  return { ...login, returningToken: returningTokenFor(password_hash) };
}

export function loginCalls(api: Api, core: Core, logins: Logins): void {
  const { db, settings, throttle, now, log } = core;

  api(
    'POST /auth/login',
    async ({ body: { email, password, returningToken, ...proof }, address, request }) => {
      await throttle.take([LOGINS_PER_ADDRESS, address]);
      const user = await accountByEmail(db.read, email, now());
      const isReturning =
        user !== null && hashToken(returningToken ?? '') === hashToken(returningTokenFor(user.password_hash));
      const guesser = { email, passwordHash: user?.password_hash, address, isReturning };
      const isRight = await guardGuess(throttle, guesser, () =>
        core.passwords.check(user?.password_hash, password, address),
      );
      if (!user || !isRight) {
        log.info({ userId: user?.id, address }, 'A login was refused');
        throw new HttpError('INVALID_CREDENTIALS');
      }
      if (!isConfirmed(user) && settings.confirmEmail) {
        // The password was right, so this caller may ask what became of the confirmation mail.
        const receipt = { subject: spellingToStore(email), requestId: proof.requestId };
        await db.transaction(async (tx) => {
          await holdUser(tx, user.id);
          await keepAuthReceipt(tx.sql, receipt, user.id, now());
        });
        throw new HttpError('EMAIL_NOT_VERIFIED');
      }
      return logIn(core, logins, user, request, proof);
    },
  );

  api('POST /auth/refresh-token', async ({ body: { refreshToken } }) => {
    const identity = refreshToken ? await logins.identifyByRefreshToken(refreshToken) : null;
    if (!identity)
      throw new HttpError('REFRESH_REFUSED', undefined, await suspensionBehind(db.read, refreshToken ?? ''));
    await throttle.take([REFRESHES_PER_LOGIN, identity.loginId]);
    return { accessToken: await logins.refresh(identity) };
  });

  api('POST /auth/logout', async ({ body: { refreshToken }, identity }) => {
    if (!identity && !refreshToken) throw new HttpError('UNAUTHORIZED');
    const login = identity ?? (await logins.identifyByRefreshToken(refreshToken ?? ''));
    if (login) await db.transaction((tx) => logins.end(tx, login.userId, { only: login.loginId }));
    return { success: true };
  });

  api('GET /auth/me', ({ identity }) => ownView(db.read, identity.userId));

  api('GET /auth/logins', ({ identity }) => logins.list(identity));

  api('DELETE /auth/logins/:id', async ({ identity, params }) => {
    await db.transaction((tx) => logins.end(tx, identity.userId, { only: params.id }));
    return { success: true };
  });
}
