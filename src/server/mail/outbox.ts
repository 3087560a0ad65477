import type { Selectable } from 'kysely';
import { MAIL_COOLDOWN, MINUTE, SECOND } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import { siteName } from '../../protocol/translations';
import { issueLinkToken, linkTo } from '../accounts/links';
import { userById } from '../accounts/users';
import type { Core } from '../core';
import type { Transaction } from '../db/database';
import type { MailKind, Tables } from '../db/tables';
import { hashToken } from '../ids';
import { Job } from '../job';
import type { Courier } from './courier';

type Entry = Selectable<Tables['outbox']>;

const AT_ONCE = 8;
/** A server that dies while sending holds the mail this long before another try. */
const CLAIM = MINUTE;
const LONGEST_PAUSE = 20 * SECOND;

/** The mail server said that this recipient will never work, which is not an outage. */
function isUndeliverable(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 550;
}

/** Stores the wish for a mail, not the mail. Its link is made at sending, so no usable token is ever stored. */
export class Outbox {
  readonly job: Job;

  constructor(
    private readonly core: Core,
    private readonly courier: Courier,
  ) {
    this.job = new Job('Sending mail', SECOND, core.log, () => this.sendDue());
  }

  /** Does nothing within the cooldown of the last request of its kind. */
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
    const due = await this.core.db.read
      .selectFrom('outbox')
      .selectAll()
      .where('due_at', '<=', this.core.now())
      .orderBy('due_at')
      .limit(AT_ONCE)
      .execute();
    await Promise.all(due.map((entry) => this.send(entry)));
    if (due.length === AT_ONCE) this.job.wake();
  }

  private async send(entry: Entry): Promise<void> {
    const { db, now, settings, log, metrics } = this.core;
    const { user_id: userId, kind, language } = entry;
    const claimed = { ...entry, due_at: now() + CLAIM, attempts: entry.attempts + 1 };
    const token = await db.transaction(async (tx) =>
      (await this.replace(tx, entry, claimed)) ? issueLinkToken(tx.sql, userId, kind, now()) : null,
    );
    if (!token) return;

    const { email: to, first_name: firstName } = await userById(db.read, userId);
    const link = linkTo(this.core.origin(), kind, token);
    try {
      await this.courier({
        kind,
        language,
        to,
        firstName,
        link,
        siteName: siteName(settings.site, language),
      });
    } catch (error) {
      const pause = Math.min(SECOND * 2 ** entry.attempts, LONGEST_PAUSE);
      const retryAt = isUndeliverable(error) ? null : now() + pause;
      metrics.mails.inc({ outcome: 'failed' });
      log.warn(
        { userId, kind, retrying: retryAt !== null, reason: String(error) },
        'A mail could not be sent',
      );
      return db.transaction(async (tx) => {
        await tx.sql.deleteFrom('link_tokens').where('hash', '=', hashToken(token)).execute();
        await this.replace(tx, claimed, { ...claimed, due_at: retryAt });
      });
    }
    metrics.mails.inc({ outcome: 'sent' });
    await db.transaction((tx) => this.replace(tx, claimed, { ...claimed, due_at: null }));
  }

  /** False if another server, or a new request, changed the entry first. */
  private async replace(tx: Transaction, before: Entry, { due_at, attempts }: Entry): Promise<boolean> {
    const { numUpdatedRows } = await tx.sql
      .updateTable('outbox')
      .set({ due_at, attempts })
      .where('user_id', '=', before.user_id)
      .where('kind', '=', before.kind)
      .where('due_at', '=', before.due_at)
      .executeTakeFirst();
    return numUpdatedRows === 1n;
  }
}
