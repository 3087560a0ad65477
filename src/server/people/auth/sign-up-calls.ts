import { MINUTE } from '../../../protocol/constants';
import type { CallParsed } from '../../../protocol/http';
import { refuseBadNames } from '../names';
import type { Core } from '../../platform/core';
import type { MailKind } from '../../storage/tables';
import { HttpError } from '../../platform/errors';
import { tokenOf } from '../../platform/http/api';
import type { Api } from '../../platform/http/api';
import { isOperatorAtKeyboard } from '../../platform/http/peer';
import { refuseStranger } from '../users/strangers';
import type { Outbox } from './outbox';
import type { Limit } from '../../platform/throttle';
import { issueLinkToken, linkTo, ownerOfLink } from './mail-links';
import { logIn } from './login-calls';
import { isGuestToken } from './logins';
import type { Logins } from './logins';
import { spellingToStore } from './mailbox-spellings';
import { alreadyDoneFor, keepAuthReceipt } from './receipts';
import { confirmSignUp, storeSignUp } from './sign-ups';
import { accountByEmail, accountById, isConfirmed } from './accounts';
import { holdUser, lockUsers } from '../users/users';

// These limits are per address, and leave room for a few classes behind one router.
const SIGN_UPS: Limit = { name: 'sign-up', max: 200, windowMs: MINUTE };
const ADDRESS_CHECKS: Limit = { name: 'check-email', max: 200, windowMs: MINUTE };
const MAIL_REQUESTS: Limit = { name: 'mail', max: 120, windowMs: MINUTE };

export function signUpCalls(api: Api, core: Core, logins: Logins, outbox: Outbox): void {
  const { db, settings, throttle, now } = core;

  api('POST /auth/register', async ({ body, identity, address, request }) => {
    // If a guest's expired token were ignored, the sign-up would make a second account and leave their games
    // behind.
    if (!identity && isGuestToken(tokenOf(request))) throw new HttpError('UNAUTHORIZED');
    await throttle.take([SIGN_UPS, address]);
    await refuseStranger(core, { becomes: 'member', identity, invitation: body.invitation });
    await refuseBadNames(core, { firstName: body.firstName, lastName: body.lastName }, identity?.userId);
    const language = body.language ?? 'en';
    const signUp = {
      details: {
        first_name: body.firstName,
        last_name: body.lastName,
        language,
        next_path: body.next ?? null,
      },
      email: body.email,
      passwordHash: await core.passwords.hash(body.password, address),
      userId: identity?.role === 'guest' ? identity.userId : undefined,
    };
    const receipt = {
      subject: spellingToStore(body.email),
      requestId: body.requestId,
      password: body.password,
      address,
    };
    const account = await db
      .transaction(async (tx) => {
        // The caller may have become a member since their token was read.
        if (signUp.userId && (await holdUser(tx, signUp.userId)).status !== 'guest')
          throw new HttpError('FORBIDDEN');
        const id = await storeSignUp(tx, signUp, now());
        // A guest's other logins came by a link, so they may be a stranger's, who must not get into the account.
        if (signUp.userId) await logins.end(tx, id, { except: identity?.loginId });
        await keepAuthReceipt(tx.sql, receipt, id, now());
        if (settings.confirmEmail) await outbox.request(tx, id, 'confirm', language);
        else await confirmSignUp(core, tx, id);
        return accountById(tx.sql, id);
      })
      .catch((refusal: unknown) => alreadyDoneFor(core, receipt, refusal));

    if (account.status === 'member') {
      const login = await logIn(core, logins, account, request);
      if (identity?.userId === account.id) await logins.passOnPushes(identity.loginId, login.refreshToken);
      return { ...login, isConfirmed: true };
    }
    const reply = { email: account.email, isConfirmed: false };
    if (settings.smtpUrl || !isOperatorAtKeyboard(request.raw, settings)) return reply;
    const token = await db.transaction(({ sql }) => issueLinkToken(sql, account.id, 'confirm', now()));
    return { ...reply, confirmationLink: linkTo(core.origin(), 'confirm', token, language) };
  });

  api('POST /auth/check-email', async ({ body, identity, address }) => {
    await throttle.take([ADDRESS_CHECKS, address]);
    const owner = await accountByEmail(db.read, body.email, now());
    // A player may sign up again with the address that they have yet to confirm.
    return { isUnique: !owner || (!isConfirmed(owner) && owner.id === identity?.userId) };
  });

  // The token stays valid after it is used, because mail scanners open links before people do.
  api('GET /auth/confirm-email', async ({ query }) => {
    const user = await ownerOfLink(db.read, 'confirm', query.token, now());
    await db.transaction(async (tx) => {
      // The link is checked again under the lock, in case a guest has changed their address meanwhile.
      lockUsers(tx, user.id);
      await ownerOfLink(tx.sql, 'confirm', query.token, now());
      await confirmSignUp(core, tx, user.id);
    });
    return { success: true, email: user.email, next: user.next_path };
  });

  const requestMail =
    (kind: MailKind) =>
    async ({ body, address }: CallParsed<'POST /auth/resend-verification'> & { address: string }) => {
      await throttle.take([MAIL_REQUESTS, address]);
      await db.transaction(async (tx) => {
        const found = await accountByEmail(tx.sql, body.email, now());
        if (found) lockUsers(tx, found.id);
        // The account is read again under the lock, in case it was being deleted.
        const user = found && (await accountByEmail(tx.sql, body.email, now()));
        if (!user || (kind === 'confirm' && isConfirmed(user))) return;
        // An address that a member has mistyped must not give its owner a way into the account.
        if (kind === 'reset' && user.status === 'member' && !isConfirmed(user)) return;
        // A sign-up keeps its destination, but a later reset must not lead to an old invite.
        const next_path = body.next ?? (user.status === 'member' ? null : user.next_path);
        await tx.sql.updateTable('users').set({ next_path }).where('id', '=', user.id).execute();
        await outbox.request(tx, user.id, kind, body.language ?? user.language);
      });
      return { success: true };
    };
  api('POST /auth/resend-verification', requestMail('confirm'));
  api('POST /auth/resend-verification-email', requestMail('confirm'));
  api('POST /auth/request-reset-password', requestMail('reset'));
}
