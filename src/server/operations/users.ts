// What an operator can do to one account from the command line, beside a running server or without one.
import { cleanEmail } from '../../protocol/text';
import { accountByEmail, accounts } from '../auth/accounts';
import type { Account } from '../auth/accounts';
import { issueLinkToken, linkTo } from '../auth/links';
import { banUser, unbanUser } from '../moderation/bans';
import { reachableOrigins } from '../platform/addresses';
import type { Transaction } from '../platform/db/database';
import { OperatorError } from '../platform/errors';
import type { Settings } from '../platform/settings';
import { lockUsers } from '../users/users';
import { openExisting, withDatabase } from './backups';

/** By id too, since that is all the leaderboard shows of someone with an offensive name. */
function withAccount<T>(
  settings: Settings,
  who: string,
  work: (tx: Transaction, account: Account) => Promise<T>,
): Promise<T> {
  return withDatabase(openExisting(settings), (db) =>
    db.transaction(async (tx) => {
      const typed = cleanEmail(who);
      const id = who.includes('@') ? ((await accountByEmail(tx.sql, typed, Date.now()))?.id ?? '') : typed;
      lockUsers(tx, id);
      const account = await accounts(tx.sql).where('users.id', '=', id).executeTakeFirst();
      if (!account) throw new OperatorError(`No account has the address or id ${JSON.stringify(who)}.`);
      return work(tx, account);
    }),
  );
}

export const ban = (settings: Settings, who: string): Promise<void> =>
  withAccount(settings, who, (tx, { id }) => banUser(tx, id, Date.now()));

export const unban = (settings: Settings, who: string): Promise<void> =>
  withAccount(settings, who, (tx, { id }) => unbanUser(tx, id, Date.now()));

export const resetLink = (settings: Settings, who: string): Promise<string> =>
  withAccount(settings, who, async ({ sql }, { id, banned_at, language }) => {
    if (banned_at !== null) throw new OperatorError('This account is banned. Unban it first.');
    const origin = settings.publicUrl ?? reachableOrigins(settings.host, settings.port)[0];
    return linkTo(origin, 'reset', await issueLinkToken(sql, id, 'reset', Date.now()), language);
  });
