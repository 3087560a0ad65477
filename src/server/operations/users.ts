// What an operator can do to one account from the command line, beside a running server or without one.
import { cleanEmail } from '../../protocol/text';
import { accountByEmail } from '../auth/accounts';
import { issueLinkToken, linkTo } from '../auth/links';
import { banUser, unbanUser } from '../moderation/bans';
import { reachableOrigins } from '../platform/addresses';
import type { Transaction } from '../platform/db/database';
import { OperatorError } from '../platform/errors';
import type { Settings } from '../platform/settings';
import { lockUsers } from '../users/users';
import type { UserRow } from '../users/users';
import { openExisting, withDatabase } from './backups';

/** By id too, since that is all the leaderboard shows of someone with an offensive name. */
function withUser<T>(
  settings: Settings,
  who: string,
  work: (tx: Transaction, user: UserRow) => Promise<T>,
): Promise<T> {
  return withDatabase(openExisting(settings), (db) =>
    db.transaction(async (tx) => {
      const typed = cleanEmail(who);
      const id = who.includes('@') ? ((await accountByEmail(tx.sql, typed, Date.now()))?.id ?? '') : typed;
      lockUsers(tx, id);
      const user = await tx.sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
      if (!user || user.status === 'deleted')
        throw new OperatorError(`No account has the address or id ${JSON.stringify(who)}.`);
      return work(tx, user);
    }),
  );
}

export const ban = (settings: Settings, who: string): Promise<void> =>
  withUser(settings, who, (tx, { id }) => banUser(tx, id, Date.now()));

export const unban = (settings: Settings, who: string): Promise<void> =>
  withUser(settings, who, (tx, { id }) => unbanUser(tx, id, Date.now()));

export const resetLink = (settings: Settings, who: string): Promise<string> =>
  withUser(settings, who, async ({ sql }, { id, status, signed_up_at, banned_at, language }) => {
    if (status === 'guest' && signed_up_at === null)
      throw new OperatorError('This is a guest, who has no password.');
    if (banned_at !== null) throw new OperatorError('This account is banned. Unban it first.');
    const origin = settings.publicUrl ?? reachableOrigins(settings.host, settings.port)[0];
    return linkTo(origin, 'reset', await issueLinkToken(sql, id, 'reset', Date.now()), language);
  });
