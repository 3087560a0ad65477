import type { Selectable } from 'kysely';
import { MAIL_COOLDOWN, MINUTE, SECOND } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import { siteName } from '../../../protocol/translations';
import { issueLinkToken, linkTo } from './mail-links';
import { accountById } from './accounts';
import type { Account } from './accounts';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import type { MailKind, Tables } from '../../storage/tables';
import { hashToken } from '../../platform/ids';
import type { MailSender } from '../../platform/mail/sender';
import { MailError } from '../../platform/mail/fault';
import type { MailFault } from '../../platform/mail/fault';
import { ParallelJob } from '../../platform/jobs/parallel-job';
import { MailHealth, pauseAfterRefusals } from './mail-health';

type Entry = Selectable<Tables['outbox']>;

const AT_ONCE = 20;
/**
 * A server claims a mail for this long, and renews the claim while it sends. If it dies, another tries once the
 * claim runs out.
 */
const CLAIM_MS = MINUTE;
const LONGEST_OUTAGE_PAUSE = 20 * SECOND;
/** A mail that was taken but never acknowledged has most likely arrived, so it is repeated only once. */
const MOST_COPIES = 2;

/**
 * The outbox stores a request for a mail, not the mail. The link is made at sending, so no usable token is ever
 * stored.
 */
export class Outbox {
  readonly job: ParallelJob;
  readonly health: MailHealth;
  private readonly sending = new Set<Entry>();

  constructor(
    private readonly core: Core,
    private readonly sendMail: MailSender,
  ) {
    this.job = new ParallelJob('Sending mail', SECOND, core.log, () => this.sendDue());
    this.health = new MailHealth(core);
  }

  /** Queues a mail, unless one of the same kind was requested for this user within the cooldown. */
  async request(tx: Transaction, userId: string, kind: MailKind, language: Language): Promise<void> {
    const now = this.core.now();
    const fresh = { language, requested_at: now, due_at: now, attempts: 0 };
    await tx.sql
      .insertInto('outbox')
      .values({ user_id: userId, kind, ...fresh })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'kind'])
          .doUpdateSet(fresh)
          .where('outbox.requested_at', '<=', now - MAIL_COOLDOWN),
      )
      .execute();
    tx.afterCommit(() => this.job.wake());
  }

  private async sendDue(): Promise<void> {
    const { db, now } = this.core;
    await this.renewClaims();
    const entries = db.read.selectFrom('outbox').selectAll();
    // With no mail waiting, the problem is over: another server may have sent what failed here.
    if (this.health.status !== 'ok') {
      const unsent = await entries.where('due_at', 'is not', null).limit(1).executeTakeFirst();
      if (!unsent) this.health.clear();
    }

    // One mail is enough to find out whether a refused account works again.
    const freeSlots = (this.health.isAccountRefused ? 1 : AT_ONCE) - this.sending.size;
    if (this.health.isPaused || freeSlots <= 0) return;
    const due = await entries.where('due_at', '<=', now()).orderBy('due_at').limit(freeSlots).execute();
    await Promise.all(due.map((entry) => this.claimAndBegin(entry)));
  }

  private async renewClaims(): Promise<void> {
    const { db, now } = this.core;
    for (const claim of this.sending) {
      if (Number(claim.due_at) - now() > CLAIM_MS / 2) continue;
      const due_at = now() + CLAIM_MS;
      await db.transaction((tx) => this.updateIfUnchanged(tx, claim, { ...claim, due_at }));
      claim.due_at = due_at;
    }
  }

  private async claimAndBegin(entry: Entry): Promise<void> {
    const { db, now, log } = this.core;
    const claim = { ...entry, due_at: now() + CLAIM_MS, attempts: entry.attempts + 1 };
    const mail = await db.transaction(async (tx) => {
      if (!(await this.updateIfUnchanged(tx, entry, claim))) return null;
      // The account is read in the transaction that makes the link, because a guest may still change their
      // unconfirmed address.
      const account = await accountById(tx.sql, entry.user_id);
      return { account, token: await issueLinkToken(tx.sql, entry.user_id, entry.kind, now()) };
    });
    if (!mail) return;
    this.sending.add(claim);
    this.job.begin(
      this.send(claim, mail.account, mail.token)
        .catch((err: unknown) => log.error({ err }, 'Sending a mail failed, and will be retried'))
        .finally(() => {
          this.sending.delete(claim);
          this.job.wake();
        }),
    );
  }

  private async send(
    claim: Entry,
    { email: to, first_name: firstName }: Account,
    token: string,
  ): Promise<void> {
    const { db, settings, log, metrics } = this.core;
    const { user_id: userId, kind, language } = claim;
    const link = linkTo(this.core.origin(), kind, token, language);
    try {
      await this.sendMail({
        kind,
        language,
        to,
        firstName,
        link,
        siteName: siteName(settings.site, language),
        colour: settings.site.brand?.light,
      });
    } catch (error) {
      if (!(error instanceof MailError)) throw error;
      const { fault, message: reason } = error;
      metrics.mails.inc({ outcome: 'failed' });
      this.health.recordFailure(error);
      const retrying = await db.transaction(async (tx) => {
        // A link that may have arrived has to work.
        if (fault !== 'unanswered')
          await tx.sql.deleteFrom('link_tokens').where('hash', '=', hashToken(token)).execute();
        const pause = await this.pauseAfter(tx, claim, fault);
        await this.release(tx, claim, pause === null ? null : this.core.now() + pause);
        return pause !== null;
      });
      log.warn({ userId, kind, fault, retrying, reason }, 'A mail could not be sent');
      return;
    }
    metrics.mails.inc({ outcome: 'sent' });
    this.health.clear();
    await db.transaction((tx) => this.release(tx, claim, null));
  }

  /** Returns how long to wait before the next attempt, or null to give the mail up. */
  private async pauseAfter(tx: Transaction, claim: Entry, fault: MailFault): Promise<number | null> {
    if (fault === 'undeliverable') return null;
    if (fault === 'policy') return pauseAfterRefusals(claim.attempts);
    // A refused account pauses this server rather than the mail, so a restart with new settings sends it at once.
    if (fault !== 'unanswered') return Math.min(SECOND * 2 ** (claim.attempts - 1), LONGEST_OUTAGE_PAUSE);
    const links = await tx.sql
      .selectFrom('link_tokens')
      .select('hash')
      .where('user_id', '=', claim.user_id)
      .where('kind', '=', claim.kind)
      .execute();
    return links.length < MOST_COPIES ? MINUTE : null;
  }

  /** Ends an attempt, unless a new request or another server has taken the entry over. */
  private async release(tx: Transaction, claim: Entry, dueAt: number | null): Promise<void> {
    await tx.sql
      .updateTable('outbox')
      .set({ due_at: dueAt })
      .where('user_id', '=', claim.user_id)
      .where('kind', '=', claim.kind)
      .where('requested_at', '=', claim.requested_at)
      .where('attempts', '=', claim.attempts)
      .execute();
  }

  /** Returns false if another server, or a new request, changed the entry first. */
  private async updateIfUnchanged(
    tx: Transaction,
    before: Entry,
    { due_at, attempts }: Entry,
  ): Promise<boolean> {
    const { numUpdatedRows } = await tx.sql
      .updateTable('outbox')
      .set({ due_at, attempts })
      .where('user_id', '=', before.user_id)
      .where('kind', '=', before.kind)
      .where('attempts', '=', before.attempts)
      .where('due_at', '=', before.due_at)
      .executeTakeFirst();
    return numUpdatedRows === 1n;
  }
}
