// These are the operator's commands for one account. They work beside a running server or without one.
import { MODERATION_LIMITS, noteProblems } from '../../../protocol/moderation';
import { cleanEmail, cleanName, latinDigits } from '../../../protocol/text';
import {
  accountByEmail,
  clearSecondFactor,
  expireLogins,
  hasSecondFactor,
  issueLinkToken,
  linkTo,
  lockUsers,
  updateUser,
} from '../../people';
import { Sanctions, addToModerationLog } from '../../moderation';
import { OperatorError } from '../../operator-error';
import { reachableOrigins } from '../../platform/addresses';
import { finishChores } from '../../platform/chores';
import type { Transaction } from '../../storage/database';
import type { Settings } from '../../platform/settings';
import { Hub } from '../../platform/sockets/hub';
import type { UserRow } from '../../people';
import { openExisting, withDatabase } from './backups';

/**
 * `who` is an address or an id, since the leaderboard shows only the id of someone with an offensive name.
 */
function withUser<T>(
  settings: Settings,
  who: string,
  work: (tx: Transaction, user: UserRow, sanctions: Sanctions) => Promise<T>,
): Promise<T> {
  return withDatabase(openExisting(settings), async (db) => {
    // No player is connected to this process. Running servers learn of its changes from the database.
    const sanctions = new Sanctions({ db, hub: new Hub(null, Date.now), now: Date.now });
    const result = await db.transaction(async (tx) => {
      const typed = cleanEmail(who);
      const id = who.includes('@') ? ((await accountByEmail(tx.sql, typed, Date.now()))?.id ?? '') : typed;
      lockUsers(tx, id);
      const user = await tx.sql.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
      if (!user || user.status === 'deleted')
        throw new OperatorError(`No account has the address or id ${JSON.stringify(who)}.`);
      return work(tx, user, sanctions);
    });
    await finishChores({ db, features: [sanctions] });
    return result;
  });
}

export interface BanOptions {
  reason?: string;
  days?: string;
  refund?: boolean;
}

function decisionFor(typed = ''): { adminId: null; reason: string } {
  const reason = cleanName(typed);
  if (noteProblems(reason).length > 0)
    throw new OperatorError(`--reason must be text of at most ${MODERATION_LIMITS.textLength} characters.`);
  return { adminId: null, reason };
}

export function ban(
  settings: Settings,
  who: string,
  { reason, days: typed, refund }: BanOptions,
): Promise<void> {
  const days = typed === undefined ? undefined : Number(latinDigits(typed));
  if (days !== undefined && !(days > 0 && days <= MODERATION_LIMITS.suspensionDays))
    throw new OperatorError(
      `--days must be a number above 0, and at most ${MODERATION_LIMITS.suspensionDays}.`,
    );
  return withUser(settings, who, (tx, { id }, sanctions) =>
    sanctions.suspend(tx, decisionFor(reason), id, { days, refund }),
  );
}

export const unban = (settings: Settings, who: string, { reason }: BanOptions): Promise<void> =>
  withUser(settings, who, (tx, { id }, sanctions) => sanctions.lift(tx, decisionFor(reason), id));

/** Returns whether the account has a second factor. */
export const setAdmin = (settings: Settings, who: string, isAdmin: boolean): Promise<boolean> =>
  withUser(settings, who, async (tx, { id, status, is_admin, class_id }) => {
    if (isAdmin && class_id) throw new OperatorError('A pupil cannot be an admin.');
    if (isAdmin && status !== 'member') throw new OperatorError('Only a confirmed account can be an admin.');
    await updateUser(tx, id, { is_admin: Number(isAdmin) });
    // Another admin may have made a reset link while this was an ordinary member.
    if (isAdmin && !is_admin)
      await tx.sql.deleteFrom('link_tokens').where('user_id', '=', id).where('kind', '=', 'reset').execute();
    if (is_admin !== Number(isAdmin))
      await addToModerationLog(tx, Date.now(), decisionFor(), isAdmin ? 'grantAdmin' : 'revokeAdmin', id);
    return hasSecondFactor(tx.sql, id);
  });

export const clearFactor = (settings: Settings, who: string): Promise<void> =>
  withUser(settings, who, async (tx, { id }) => {
    if (!(await hasSecondFactor(tx.sql, id))) throw new OperatorError('This account has no second factor.');
    await clearSecondFactor(tx, id);
    await expireLogins(tx.sql, id, Date.now());
    await addToModerationLog(tx, Date.now(), decisionFor(), 'clearSecondFactor', id);
  });

/** Returns how many logins it ended. */
export const logOut = (settings: Settings, who: string): Promise<number> =>
  withUser(settings, who, async ({ sql }, { id }) => (await expireLogins(sql, id, Date.now())).length);

export const resetLink = (settings: Settings, who: string): Promise<string> =>
  withUser(settings, who, async ({ sql }, { id, status, signed_up_at, banned_at, language, class_id }) => {
    if (class_id) throw new OperatorError('This is a pupil. Their teacher can make them a new card.');
    if (status === 'guest' && signed_up_at === null)
      throw new OperatorError('This is a guest, who has no password.');
    if (banned_at !== null) throw new OperatorError('This account is banned. Unban it first.');
    const origin = settings.publicUrl ?? reachableOrigins(settings.host, settings.port)[0];
    return linkTo(origin, 'reset', await issueLinkToken(sql, id, 'reset', Date.now()), language);
  });
