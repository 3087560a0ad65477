import { sql as raw } from 'kysely';
import type { Role } from '../../../protocol/access';
import { DAY, LIFETIMES, SECOND } from '../../../protocol/constants';
import type { Login } from '../../../protocol/http';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Sweep } from '../../storage/sweep';
import type { TokenChecker, Identity } from '../../platform/identity';
import { lockUsers, roleOf } from '../users/users';
import { hashToken, newId, newToken } from '../../platform/ids';
import { holderOfDataToken } from './suspended';

/**
 * Each check for ended logins overlaps the last by this much, to allow for slow commits and for servers' clocks
 * differing.
 */
const LOOK_BACK = 5 * SECOND;

/** This prefix lets the server recognise a guest's token even after it has expired. */
const GUEST_TOKEN_PREFIX = 'guest.';
export const isGuestToken = (token = ''): boolean => token.startsWith(GUEST_TOKEN_PREFIX);

/** A selection means all of a user's logins, or `only` one, or all `except` one. */
interface Selection {
  only?: string;
  except?: string;
}

interface TokenLookup {
  hash: string;
  now: number;
}

const liveLogins = (sql: Sql, now: number) =>
  sql
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.user_id')
    .select(['logins.user_id', 'logins.id', 'status', 'is_admin', 'class_id'])
    .where('logins.expires_at', '>', now);

const byAccessToken = statement((sql, { hash, now }: TokenLookup) =>
  liveLogins(sql, now)
    .innerJoin('access_tokens', 'access_tokens.login_id', 'logins.id')
    .where('hash', '=', hash)
    .where('access_tokens.expires_at', '>', now),
);
const byRefreshToken = statement((sql, { hash, now }: TokenLookup) =>
  liveLogins(sql, now).where('refresh_hash', '=', hash),
);

export const isLoginOpen = async (sql: Sql, loginId: string, now: number): Promise<boolean> =>
  (await liveLogins(sql, now).where('logins.id', '=', loginId).executeTakeFirst()) !== undefined;

export async function cancelDeviceLink(sql: Sql, ...userIds: string[]): Promise<void> {
  await sql.deleteFrom('link_tokens').where('user_id', 'in', userIds).where('kind', '=', 'device').execute();
}

async function expireLoginsOfAll(
  sql: Sql,
  userIds: string[],
  now: number,
  { only, except }: Selection = {},
): Promise<{ id: string; user_id: string }[]> {
  // Whoever is being logged out could otherwise come back by a link that they had made.
  await cancelDeviceLink(sql, ...userIds);
  let query = sql.updateTable('logins').where('user_id', 'in', userIds).where('expires_at', '>', now);
  if (only) query = query.where('id', '=', only);
  if (except) query = query.where('id', '!=', except);
  const ended = await query.set({ expires_at: now }).returning(['id', 'user_id']).execute();
  const ids = ended.map(({ id }) => id);
  if (ids.length > 0)
    for (const table of ['access_tokens', 'push_subscriptions'] as const)
      await sql.deleteFrom(table).where('login_id', 'in', ids).execute();
  return ended;
}

/** Returns the ids of the logins it ended. Their tokens and pushes stop with the commit. */
export const expireLogins = async (
  sql: Sql,
  userId: string,
  now: number,
  which?: Selection,
): Promise<string[]> => (await expireLoginsOfAll(sql, [userId], now, which)).map(({ id }) => id);

/** Tests a guest's login, joined to its user. Ending one brings its expiry forward from the end of their idle time. */
const wasNeverEnded = raw<boolean>`logins.expires_at - users.active_at >= ${raw.lit(LIFETIMES.idleGuest)}`;

/** Tests for a card's login on a shared computer. A released pupil is a guest, but such a login is never renewed. */
const isOnSharedComputer = raw<boolean>`logins.expires_at - logins.created_at = ${raw.lit(LIFETIMES.sharedLogin)}`;

/**
 * An ended login is kept for a day, so that every server can close its sockets. A suspended guest's is kept for
 * longer, because it is their only proof of who they are. One that has only lapsed goes when its guest is erased.
 */
export const sweepEndedLogins: Sweep = async ({ sql }, now, limit) => {
  const ended = sql
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.user_id')
    .select('logins.id')
    .where('logins.expires_at', '<=', now - DAY)
    .where((row) => row('status', '!=', 'guest').or(row('banned_at', 'is', null).and(row.not(wasNeverEnded))))
    .limit(limit);
  return Number((await sql.deleteFrom('logins').where('id', 'in', ended).executeTakeFirst()).numDeletedRows);
};

/** A login is one device's session. It has a lasting refresh token, with which it gets short-lived access tokens. */
export class Logins implements TokenChecker {
  private checkedUntil: number;

  constructor(private readonly core: Core) {
    this.checkedUntil = core.now();
  }

  async open(
    tx: Transaction,
    userId: string,
    role: Role,
    device: string,
    refreshToken = newToken(),
  ): Promise<{ accessToken: string; refreshToken: string }> {
    const id = newId();
    const now = this.core.now();
    await tx.sql
      .insertInto('logins')
      .values({
        id,
        user_id: userId,
        refresh_hash: hashToken(refreshToken),
        device,
        created_at: now,
        last_used_at: now,
        expires_at: now + LIFETIMES.login,
      })
      .execute();
    return { accessToken: await this.issueAccessToken(tx, id, role), refreshToken };
  }

  identify(accessToken: string): Promise<Identity | null> {
    return this.find(byAccessToken, accessToken);
  }

  identifyByRefreshToken(refreshToken: string): Promise<Identity | null> {
    return this.find(byRefreshToken, refreshToken);
  }

  identifySuspended(dataToken: string): Promise<Identity | null> {
    return holderOfDataToken(this.core.db.read, dataToken, this.core.now());
  }

  /** Earlier access tokens stay good until they expire, so that tabs refreshing together cannot race. */
  refresh({ userId, loginId, role }: Identity): Promise<string> {
    return this.core.db.transaction(async (tx) => {
      if (role === 'guest') await this.keepGuest(tx, userId);
      await tx.sql
        .updateTable('logins')
        .set({ last_used_at: this.core.now() })
        .where('id', '=', loginId)
        .execute();
      return this.issueAccessToken(tx, loginId, role);
    });
  }

  /** A guest has no password to log in again with, so their login lasts for as long as it is used. */
  async keepGuest(tx: Transaction, userId: string): Promise<void> {
    const now = this.core.now();
    lockUsers(tx, userId);
    const lapsed = tx.sql
      .selectFrom('logins')
      .innerJoin('users', 'users.id', 'logins.user_id')
      .select('logins.id')
      .where('logins.user_id', '=', userId)
      .where(wasNeverEnded);
    // A login that lapsed while the site was down comes back, since the guest has no other way to their games.
    await tx.sql
      .updateTable('logins')
      .set({ expires_at: now + LIFETIMES.idleGuest })
      .where('user_id', '=', userId)
      .where((row) => row('expires_at', '>', now).or('id', 'in', lapsed))
      .where((row) => row.not(isOnSharedComputer))
      .execute();
    await tx.sql
      .updateTable('users')
      .set({ active_at: now })
      .where('id', '=', userId)
      .where('status', '=', 'guest')
      .execute();
  }

  /** A browser that is given a new login forgets the old one, so its pushes must end with the new one. */
  async passOnPushes(oldLoginId: string, refreshToken: string): Promise<void> {
    await this.core.db.transaction(async (tx) => {
      const [login] = await tx.run(byRefreshToken, { hash: hashToken(refreshToken), now: this.core.now() });
      if (!login) return;
      await tx.sql
        .updateTable('push_subscriptions')
        .set({ login_id: login.id })
        .where('login_id', '=', oldLoginId)
        .execute();
    });
  }

  end(tx: Transaction, userId: string, which?: Selection): Promise<void> {
    return this.endForAll(tx, [userId], which);
  }

  /** A whole class takes no more statements than one user. */
  async endForAll(tx: Transaction, userIds: string[], which?: Selection): Promise<void> {
    lockUsers(tx, ...userIds);
    const ended = await expireLoginsOfAll(tx.sql, userIds, this.core.now(), which);
    tx.afterCommit(() => {
      for (const userId of userIds) {
        const endedLogins = ended.filter(({ user_id }) => user_id === userId).map(({ id }) => id);
        this.core.hub.send(userId, { endedLogins });
        if (endedLogins.length > 0) this.core.log.info({ userId, count: endedLogins.length }, 'Logins ended');
      }
    });
  }

  async list({ userId, loginId }: Identity): Promise<Login[]> {
    const rows = await this.core.db.read
      .selectFrom('logins')
      .selectAll()
      .where('user_id', '=', userId)
      .where('expires_at', '>', this.core.now())
      .orderBy('last_used_at', 'desc')
      .execute();
    return rows.map((row) => ({
      id: row.id,
      device: row.device,
      createdAt: isoTime(row.created_at),
      lastUsedAt: isoTime(row.last_used_at),
      isCurrent: row.id === loginId,
    }));
  }

  /** Closes the sockets of logins that ran out, or that another process ended. */
  async closeEndedSockets(): Promise<void> {
    const now = this.core.now();
    const ended = await this.core.db.read
      .selectFrom('logins')
      .select(['id', 'user_id'])
      .where('expires_at', '>', this.checkedUntil - LOOK_BACK)
      .where('expires_at', '<=', now)
      .execute();
    this.checkedUntil = now;
    for (const { id, user_id } of ended) this.core.hub.deliver(user_id, { endedLogins: [id] });
  }

  private async find(by: typeof byAccessToken, token: string): Promise<Identity | null> {
    const [row] = await this.core.db.run(by, { hash: hashToken(token), now: this.core.now() });
    return row
      ? { userId: row.user_id, loginId: row.id, role: roleOf(row), isPupil: row.class_id !== null }
      : null;
  }

  private async issueAccessToken(tx: Transaction, loginId: string, role: Role): Promise<string> {
    const token = (role === 'guest' ? GUEST_TOKEN_PREFIX : '') + newToken();
    await tx.sql
      .insertInto('access_tokens')
      .values({
        hash: hashToken(token),
        login_id: loginId,
        expires_at: this.core.now() + LIFETIMES.accessToken,
      })
      .execute();
    return token;
  }
}
