// What an operator can do to one account from the command line, beside a running server or without one.
import { cleanEmail } from '../../protocol/text';
import { issueLinkToken, linkTo } from '../auth/links';
import { expireLogins } from '../auth/logins';
import { userByEmail, userById } from '../users/users';
import { reachableOrigins } from '../platform/addresses';
import type { Transaction } from '../platform/db/database';
import { OperatorError } from '../platform/errors';
import { Calendar } from '../platform/calendar';
import { recount } from '../rewards/leaderboard';
import type { Settings } from '../platform/settings';
import { openExisting, withDatabase } from '../operations/backups';

/** By id too, since that is all the leaderboard shows of someone with an offensive name. */
function withUser<T>(
  settings: Settings,
  who: string,
  work: (tx: Transaction, id: string) => Promise<T>,
): Promise<T> {
  return withDatabase(openExisting(settings), (db) =>
    db.transaction(async (tx) => {
      const id = who.includes('@')
        ? (await userByEmail(tx.sql, cleanEmail(who), Date.now()))?.id
        : cleanEmail(who);
      const named = tx.sql
        .selectFrom('users')
        .select('id')
        .where('id', '=', id ?? '');
      const user = await tx.forUpdate(named.where('password_hash', '!=', '')).executeTakeFirst();
      if (!user) throw new OperatorError(`No account has the address or id ${JSON.stringify(who)}.`);
      return work(tx, user.id);
    }),
  );
}

/** Running servers notice within a second: they close the sockets and resign any game. */
export const ban = (settings: Settings, who: string): Promise<void> =>
  withUser(settings, who, async ({ sql }, id) => {
    await sql.updateTable('users').set({ banned_at: Date.now() }).where('id', '=', id).execute();
    await expireLogins(sql, id, Date.now());
    await sql.deleteFrom('standings').where('user_id', '=', id).execute();
  });

export const unban = (settings: Settings, who: string): Promise<void> =>
  withUser(settings, who, async ({ sql }, id) => {
    await sql.updateTable('users').set({ banned_at: null }).where('id', '=', id).execute();
    // The server's calendar, not this shell's, which may lack its settings.
    const stored = await sql
      .selectFrom('facts')
      .select('value')
      .where('name', '=', 'calendar')
      .executeTakeFirst();
    if (stored) await recount(sql, Calendar.named(stored.value), Date.now(), id);
  });

export const resetLink = (settings: Settings, who: string): Promise<string> =>
  withUser(settings, who, async ({ sql }, id) => {
    const { banned_at, language } = await userById(sql, id);
    if (banned_at !== null) throw new OperatorError('This account is banned. Unban it first.');
    const origin = settings.publicUrl ?? reachableOrigins(settings.host, settings.port)[0];
    return linkTo(origin, 'reset', await issueLinkToken(sql, id, 'reset', Date.now()), language);
  });
