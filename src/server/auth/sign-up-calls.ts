import { MINUTE } from '../../protocol/constants';
import type { CallParsed } from '../../protocol/http';
import type { Core } from '../platform/core';
import type { MailKind } from '../platform/db/tables';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { isOperatorAtKeyboard } from '../platform/http/peer';
import { newId } from '../platform/ids';
import type { Outbox } from './outbox';
import type { Limit } from '../platform/throttle';
import { issueLinkToken, linkTo, ownerOfLink } from './links';
import { mailboxOf, spellingToStore } from './mailbox-spellings';
import { alreadyDoneFor, keepReceipt } from './receipts';
import { accountByEmail, accountsAt, isExpiredSignUp, markConfirmed } from './accounts';
import { lockUsers } from '../users/users';

// Per address, and wide enough for a few classes behind one router.
const SIGN_UPS: Limit = { name: 'sign-up', max: 200, windowMs: MINUTE };
const ADDRESS_CHECKS: Limit = { name: 'check-email', max: 200, windowMs: MINUTE };
const MAIL_REQUESTS: Limit = { name: 'mail', max: 120, windowMs: MINUTE };

export function signUpCalls(api: Api, core: Core, outbox: Outbox): void {
  const { db, settings, throttle, now } = core;

  api('POST /auth/register', async ({ body, address, request }) => {
    await throttle.take([SIGN_UPS, address]);
    const credentials = {
      email: spellingToStore(body.email),
      password_hash: await core.passwords.hash(body.password, address),
    };
    const user = {
      id: newId(),
      status: settings.confirmEmail ? ('unconfirmed' as const) : ('member' as const),
      first_name: body.firstName,
      last_name: body.lastName,
      language: body.language ?? 'en',
      next_path: body.next ?? null,
      friend_code: newId(),
      created_at: now(),
      confirmed_at: settings.confirmEmail ? null : now(),
    };
    const signUp = {
      subject: credentials.email,
      requestId: body.requestId,
      password: body.password,
      address,
    };
    const { id, email, status } = await db
      .transaction(async (tx) => {
        tx.lock(`mailbox:${mailboxOf(credentials.email)}`);
        for (const earlier of await accountsAt(tx.sql, body.email)) {
          if (!isExpiredSignUp(earlier, now())) throw new HttpError('EMAIL_TAKEN');
          await tx.sql.deleteFrom('users').where('id', '=', earlier.id).execute();
        }
        await tx.sql.insertInto('users').values(user).execute();
        await tx.sql
          .insertInto('credentials')
          .values({ user_id: user.id, ...credentials })
          .execute();
        await keepReceipt(tx.sql, signUp, user.id, now());
        if (settings.confirmEmail) await outbox.request(tx, user.id, 'confirm', user.language);
        return { ...user, ...credentials };
      })
      .catch((refusal: unknown) => alreadyDoneFor(core, signUp, refusal));

    const reply = { email, isConfirmed: status === 'member' };
    if (reply.isConfirmed || settings.smtpUrl || !isOperatorAtKeyboard(request.raw, settings)) return reply;
    const token = await db.transaction(({ sql }) => issueLinkToken(sql, id, 'confirm', now()));
    return { ...reply, confirmationLink: linkTo(core.origin(), 'confirm', token, user.language) };
  });

  api('POST /auth/check-email', async ({ body, address }) => {
    await throttle.take([ADDRESS_CHECKS, address]);
    return { isUnique: !(await accountByEmail(db.read, body.email, now())) };
  });

  // The token outlives its use, because mail scanners open links before people do.
  api('GET /auth/confirm-email', async ({ query }) => {
    const user = await ownerOfLink(db.read, 'confirm', query.token, now());
    await db.transaction((tx) => markConfirmed(tx.sql, user.id, now()));
    return { success: true, email: user.email, next: user.next_path };
  });

  const requestMail =
    (kind: MailKind) =>
    async ({ body, address }: CallParsed<'POST /auth/resend-verification'> & { address: string }) => {
      await throttle.take([MAIL_REQUESTS, address]);
      await db.transaction(async (tx) => {
        const found = await accountByEmail(tx.sql, body.email, now());
        if (found) lockUsers(tx, found.id);
        // Read again under the lock, in case it was being deleted.
        const user = found && (await accountByEmail(tx.sql, body.email, now()));
        if (!user || (kind === 'confirm' && user.status === 'member')) return;
        // A sign-up keeps its destination, but a later reset must not lead to an old invite.
        const next_path = body.next ?? (user.status === 'unconfirmed' ? user.next_path : null);
        await tx.sql.updateTable('users').set({ next_path }).where('id', '=', user.id).execute();
        await outbox.request(tx, user.id, kind, body.language ?? user.language);
      });
      return { success: true };
    };
  api('POST /auth/resend-verification', requestMail('confirm'));
  api('POST /auth/resend-verification-email', requestMail('confirm'));
  api('POST /auth/request-reset-password', requestMail('reset'));
}
