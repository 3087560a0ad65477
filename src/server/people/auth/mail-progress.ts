// This call reports what became of a mail, so that a page never says "sent" of one that was not.
import { LIFETIMES, MINUTE } from '../../../protocol/constants';
import type { MailProgress } from '../../../protocol/http/accounts';
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import type { Limit } from '../../platform/throttle';
import { accountsAt } from './accounts';
import { MailProbe } from './mail-probe';
import type { MailHealth } from './mail-health';
import { spellingToStore } from './mailbox-spellings';
import { receiptHolder } from './receipts';

/**
 * The limit is per address. Each waiting page asks about ten times a minute, and a few classes may share a router.
 */
const QUESTIONS: Limit = { name: 'mail-progress', max: 1200, windowMs: MINUTE };

async function confirmationOf({ db, now }: Core, health: MailHealth, userId: string): Promise<MailProgress> {
  const entry = await db.read
    .selectFrom('outbox')
    .selectAll()
    .where('user_id', '=', userId)
    .where('kind', '=', 'confirm')
    .executeTakeFirst();
  if (!entry) return 'unknown';
  if (entry.due_at !== null) return entry.attempts > 1 || health.status !== 'ok' ? 'delayed' : 'pending';
  const earliestExpiry = entry.requested_at + LIFETIMES.confirmLink;
  if (earliestExpiry <= now()) return 'unknown';
  // The outbox takes a link back when its mail is refused, so a mail has left exactly if its link is still there.
  const link = await db.read
    .selectFrom('link_tokens')
    .select('hash')
    .where('user_id', '=', userId)
    .where('kind', '=', 'confirm')
    .where('expires_at', '>=', earliestExpiry)
    .executeTakeFirst();
  return link ? 'sent' : 'rejected';
}

export function mailProgressCall(api: Api, core: Core, health: MailHealth): void {
  const probe = new MailProbe(core);

  /** A sign-up is the caller's own if they are its guest, or hold the receipt of a request that had its password. */
  async function ownSignUp(
    email: string,
    requestId?: string,
    callerId?: string,
  ): Promise<string | undefined> {
    if (callerId && (await accountsAt(core.db.read, email)).some(({ id }) => id === callerId))
      return callerId;
    if (!requestId) return undefined;
    return (await receiptHolder(core, { subject: spellingToStore(email), requestId }))?.id;
  }

  api('POST /auth/mail-progress', async ({ body: { email, requestId }, identity, address }) => {
    await core.throttle.take([QUESTIONS, address]);
    const userId = email && (await ownSignUp(email, requestId, identity?.userId));
    return { progress: userId ? await confirmationOf(core, health, userId) : probe.read() };
  });
}
