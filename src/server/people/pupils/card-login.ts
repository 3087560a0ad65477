import { isCardCode, readCardCode } from '../../../protocol/card-codes';
import { LIFETIMES, MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { hashToken } from '../../platform/ids';
import type { Charge, Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';
import { ownView } from '../auth/accounts';
import { describeDevice } from '../auth/device';
import type { Logins } from '../auth/logins';
import { lockUsers, roleOf, suspensionOf } from '../users/users';
import type { UserRow } from '../users/users';
import type { Cards } from './cards';

/** Only wrong codes count. Forty children behind one address can each get theirs wrong five times in a minute. */
export const WRONG_CARDS_PER_ADDRESS: Limit = { name: 'wrong-card', max: 240, windowMs: MINUTE };
/** This bounds a guesser who has many addresses. */
export const WRONG_CARDS_PER_SITE: Limit = { name: 'wrong-card-anywhere', max: 6000, windowMs: MINUTE };
const LOGINS_PER_CARD: Limit = { name: 'card-login', max: 20, windowMs: MINUTE };

export function cardLoginCall(
  api: Api,
  { db, throttle, now, log }: Core,
  logins: Logins,
  cards: Cards,
): void {
  /** A released pupil is a guest. Their teacher has seen their card, so it works only until they have signed up. */
  async function holderOf(sql: Sql, hash: string): Promise<UserRow | undefined> {
    const user = await sql
      .selectFrom('pupil_cards')
      .innerJoin('users', 'users.id', 'user_id')
      .selectAll('users')
      .select('pupil_cards.created_at as since')
      .where('code_hash', '=', hash)
      .executeTakeFirst();
    if (!user || user.class_id !== null) return user;
    const isStillGuest = user.status === 'guest' && user.signed_up_at === null;
    return isStillGuest && user.since > now() - LIFETIMES.releasedCard ? user : undefined;
  }

  api('POST /auth/card', async ({ body, address, request }) => {
    const guess: Charge[] = [
      [WRONG_CARDS_PER_ADDRESS, address],
      [WRONG_CARDS_PER_SITE, 'site'],
    ];
    await throttle.take(...guess);
    const code = readCardCode(body.code);
    const hash = isCardCode(code) ? await cards.hashOf(code, address) : '';
    const found = await holderOf(db.read, hash);
    if (!found) {
      log.info({ address }, 'A card was refused');
      throw new HttpError('WRONG_CARD');
    }
    await throttle.take([LOGINS_PER_CARD, found.id]);
    await throttle.giveBack(...guess);

    return db.transaction(async (tx) => {
      // The card may have been replaced meanwhile.
      lockUsers(tx, found.id);
      const user = await holderOf(tx.sql, hash);
      if (!user) throw new HttpError('WRONG_CARD');
      const suspension = suspensionOf(user);
      if (suspension) throw new HttpError('ACCOUNT_BANNED', undefined, suspension);
      if (user.status === 'guest') await logins.keepGuest(tx, user.id);
      const device = describeDevice(request.headers['user-agent']);
      const tokens = await logins.open(tx, user.id, roleOf(user), device);
      // A browser that restores its last session never seems to have closed, so the server ends the login too.
      if (!body.isOwnDevice)
        await tx.sql
          .updateTable('logins')
          .set((login) => ({ expires_at: login('created_at', '+', LIFETIMES.sharedLogin) }))
          .where('refresh_hash', '=', hashToken(tokens.refreshToken))
          .execute();
      tx.afterCommit(() => log.info({ userId: user.id }, 'A login began by a card'));
      return { ...tokens, ...(await ownView(tx.sql, user.id)), returningToken: '' };
    });
  });
}
