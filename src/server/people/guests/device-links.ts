// A guest has no password, so a device link is how they log in on another browser. It works once, for ten minutes.
import { LIFETIMES, MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Identity } from '../../platform/identity';
import { hashToken, newToken } from '../../platform/ids';
import { findReceipt, keepReceipt } from '../../platform/receipts';
import type { NamedRequest } from '../../platform/receipts';
import type { Limit } from '../../platform/throttle';
import type { Sql, Transaction } from '../../storage/database';
import { ownView } from '../auth/accounts';
import { describeDevice } from '../auth/device';
import { cancelDeviceLink, isLoginOpen } from '../auth/logins';
import type { Logins } from '../auth/logins';
import { personOf } from '../users/names';
import { holdUser, lockUsers, userById } from '../users/users';

const NEW_LINKS: Limit = { name: 'device-link', max: 10, windowMs: 10 * MINUTE };
/** The limit is per address, and only links that do not work count. */
const WRONG_LINKS: Limit = { name: 'wrong-device-link', max: 100, windowMs: 10 * MINUTE };

interface Attempt {
  token: string;
  requestId?: string;
}

const receiptOf = ({ token, requestId }: Attempt): NamedRequest => ({
  subject: `device link ${token}`,
  requestId,
});

/**
 * A repeat must get the same login, whose token is not stored. So the token is derived from the link, which the
 * database lacks, and from a random salt in the receipt, which the link's holder lacks.
 */
const refreshTokenOf = ({ token }: Attempt, salt: string): string => hashToken(`${token} ${salt}`);

export function deviceLinkCalls(api: Api, core: Core, logins: Logins): void {
  const { db, throttle, now, log } = core;

  async function ownerOf(sql: Sql, { token }: Attempt): Promise<string | undefined> {
    const link = await sql
      .selectFrom('link_tokens')
      .innerJoin('users', 'users.id', 'user_id')
      .select('user_id')
      .where('hash', '=', hashToken(token))
      .where('kind', '=', 'device')
      .where('expires_at', '>', now())
      .where('status', '=', 'guest')
      .where('banned_at', 'is', null)
      .executeTakeFirst();
    return link?.user_id;
  }

  /** Finds the login that this very request has opened, unless that has since been ended. */
  async function loginFrom(attempt: Attempt): Promise<{ identity: Identity; refreshToken: string }> {
    const salt = (await findReceipt(db.read, receiptOf(attempt), now()))?.result;
    const refreshToken = salt && refreshTokenOf(attempt, salt);
    const identity = refreshToken && (await logins.identifyByRefreshToken(refreshToken));
    if (!identity) throw new HttpError('INVALID_TOKEN');
    return { identity, refreshToken };
  }

  async function useUp(tx: Transaction, attempt: Attempt, userId: string, device: string) {
    lockUsers(tx, userId);
    // Another browser, or another copy of this request, may have had the lock first.
    if (!(await ownerOf(tx.sql, attempt))) return undefined;
    await cancelDeviceLink(tx.sql, userId);
    const salt = newToken();
    const receipt = { userId, result: salt, lifetime: LIFETIMES.deviceLink };
    await keepReceipt(tx.sql, receiptOf(attempt), receipt, now());
    await logins.keepGuest(tx, userId);
    tx.afterCommit(() => log.info({ userId }, 'A login began by a device link'));
    const tokens = await logins.open(tx, userId, 'guest', device, refreshTokenOf(attempt, salt));
    return { userId, ...tokens };
  }

  async function repeat(attempt: Attempt) {
    const { identity, refreshToken } = await loginFrom(attempt);
    return { userId: identity.userId, refreshToken, accessToken: await logins.refresh(identity) };
  }

  async function countingFailure<T>(address: string, work: () => Promise<T>): Promise<T> {
    await throttle.take([WRONG_LINKS, address]);
    const result = await work();
    await throttle.giveBack([WRONG_LINKS, address]);
    return result;
  }

  api('POST /auth/device-link', async ({ identity: { userId, loginId }, body: { roomId } }) => {
    await throttle.take([NEW_LINKS, userId]);
    const token = newToken();
    await db.transaction(async (tx) => {
      if ((await holdUser(tx, userId)).status !== 'guest') throw new HttpError('NOT_A_GUEST');
      if (!(await isLoginOpen(tx.sql, loginId, now()))) throw new HttpError('UNAUTHORIZED');
      await cancelDeviceLink(tx.sql, userId);
      const expires_at = now() + LIFETIMES.deviceLink;
      await tx.sql
        .insertInto('link_tokens')
        .values({ hash: hashToken(token), user_id: userId, kind: 'device', expires_at })
        .execute();
    });
    // A browser sends what follows # to no server, so it reaches no log, referrer or preview.
    const fragment = new URLSearchParams({ token, ...(roomId && { room: roomId }) });
    return { link: `${core.origin()}/private-login#${fragment}` };
  });

  api('DELETE /auth/device-link', async ({ identity: { userId } }) => {
    await db.transaction((tx) => {
      lockUsers(tx, userId);
      return cancelDeviceLink(tx.sql, userId);
    });
    return { success: true };
  });

  api('POST /auth/device-link/check', ({ body, address }) =>
    countingFailure(address, async () => {
      const userId = (await ownerOf(db.read, body)) ?? (await loginFrom(body)).identity.userId;
      const user = await userById(db.read, userId);
      if (!user) throw new HttpError('INVALID_TOKEN');
      return personOf(userId, user);
    }),
  );

  api('POST /auth/device-link/use', ({ body, address, request }) =>
    countingFailure(address, async () => {
      const device = describeDevice(request.headers['user-agent']);
      const ownerId = await ownerOf(db.read, body);
      const opened = ownerId ? await db.transaction((tx) => useUp(tx, body, ownerId, device)) : undefined;
      const { userId, ...tokens } = opened ?? (await repeat(body));
      return { ...tokens, ...(await ownView(db.read, userId)), returningToken: '' };
    }),
  );
}
