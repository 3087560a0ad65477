import { sql as raw } from 'kysely';
import { HOUR, MINUTE, SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { newId } from '../../platform/ids';
import { ParallelJob } from '../../platform/jobs/parallel-job';
import type { Sql, Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import { isPushEndpoint } from './endpoints';
import { PushSender } from './sender';
import type { Delivery, Push } from './sender';
import { subscriptionsOf } from './subscriptions';

type Entry = Tables['push_outbox'];
export type PushRequest = Pick<Entry, 'user_id' | 'subject_id' | 'news' | 'ply'>;

/** Words a push for its reader. It returns null if the push is out of date or unwanted. */
type Compose = (request: PushRequest) => Promise<Push | null>;

const AT_ONCE = 20;
/** A server claims a push for longer than sending can take. If it dies, another tries once the claim runs out. */
const CLAIM_MS = MINUTE;
/** These are the pauses between tries. After the last, the push is given up. */
const PAUSES = [5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, HOUR, 4 * HOUR];

const enqueue = statement((sql, { user_id, subject_id, news, ply, now }: PushRequest & { now: number }) =>
  sql
    .insertInto('push_outbox')
    .columns(['user_id', 'subscription_id', 'subject_id', 'news', 'ply', 'due_at', 'attempts'])
    .expression(
      subscriptionsOf(sql, user_id, now).select((row) => [
        'push_subscriptions.user_id',
        'push_subscriptions.id',
        row.cast(row.val(subject_id), 'text').as('subject_id'),
        row.cast(row.val(news), 'text').as('news'),
        row.cast(row.val(ply), 'integer').as('ply'),
        row.cast(row.val(now), 'bigint').as('due_at'),
        raw.lit(0).as('attempts'),
      ]),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'subscription_id', 'subject_id'])
        .doUpdateSet({ news, ply, due_at: now, attempts: 0, claim: null }),
    )
    .returning('user_id'),
);

const keyOf = ({ user_id, subscription_id, subject_id }: Entry) => ({ user_id, subscription_id, subject_id });

/**
 * The outbox stores what happened, in the transaction in which it happens, with a row for each of the player's
 * devices. The words are chosen at sending, when the news may prove to be out of date.
 */
export class PushOutbox {
  readonly job: ParallelJob;
  readonly sender: PushSender;
  /** These are the claims that this server is still working on. */
  private readonly sending = new Set<Entry['claim']>();

  constructor(
    private readonly core: Core,
    private readonly compose: Compose,
  ) {
    this.job = new ParallelJob('Sending pushes', SECOND, core.log, () => this.sendDue());
    this.sender = new PushSender(core);
  }

  /** Queues a push, in place of any about the same subject that has not been sent. */
  add(tx: Transaction, request: PushRequest): void {
    tx.send(enqueue, { ...request, now: this.core.now() }, (rows) => {
      if (rows.length > 0) tx.afterCommit(() => this.job.wake());
    });
  }

  private async sendDue(): Promise<void> {
    const { db, now, log } = this.core;
    if (this.sending.size >= AT_ONCE) return;
    const due = await db.read
      .selectFrom('push_outbox')
      .selectAll()
      .where('due_at', '<=', now())
      .orderBy('due_at')
      .limit(AT_ONCE - this.sending.size)
      .execute();
    const claims = await Promise.all(
      due
        .filter(({ claim }) => !this.sending.has(claim))
        .map((entry) => db.transaction(({ sql }) => this.claim(sql, entry))),
    );
    for (const claimed of claims) {
      if (!claimed) continue;
      this.sending.add(claimed.claim);
      this.job.begin(
        this.send(claimed)
          .catch((err: unknown) => log.error({ err }, 'Sending a push failed, and will be retried'))
          .finally(() => {
            this.sending.delete(claimed.claim);
            this.job.wake();
          }),
      );
    }
  }

  /** Returns nothing if another server claimed the entry first. */
  private claim(sql: Sql, entry: Entry): Promise<Entry | undefined> {
    const now = this.core.now();
    return sql
      .updateTable('push_outbox')
      .set((row) => ({ claim: newId(), due_at: now + CLAIM_MS, attempts: row('attempts', '+', 1) }))
      .where((row) => row.and(keyOf(entry)))
      .where('due_at', '<=', now)
      .returningAll()
      .executeTakeFirst();
  }

  private async send(entry: Entry): Promise<void> {
    const { db, now, settings, metrics, log } = this.core;
    const address = await subscriptionsOf(db.read, entry.user_id, now())
      .select(['endpoint', 'p256dh', 'auth'])
      .where('push_subscriptions.id', '=', entry.subscription_id)
      .executeTakeFirst();
    // The operator may have taken the service off the list since the browser subscribed.
    const isAllowed = address && isPushEndpoint(address.endpoint, settings.pushOrigins);
    const push = isAllowed && entry.attempts <= PAUSES.length + 1 && (await this.compose(entry));
    if (!push) return this.release(entry);

    const delivery = await this.sender.send(address, push);
    const { outcome, status } = delivery;
    metrics.pushes.inc({ outcome });
    if (outcome === 'refused' || outcome === 'failed')
      log.warn({ service: new URL(address.endpoint).host, outcome, status }, 'A push could not be sent');
    await this.release(entry, delivery);
  }

  /** Ends an attempt. An entry that newer news has replaced has lost its claim, and is left alone. */
  private async release(entry: Entry, delivery?: Delivery): Promise<void> {
    const pause = delivery?.outcome === 'failed' ? PAUSES[entry.attempts - 1] : undefined;
    const claimed = { ...keyOf(entry), claim: entry.claim };
    await this.core.db.transaction(async ({ sql }) => {
      if (delivery?.outcome === 'gone')
        await sql.deleteFrom('push_subscriptions').where('id', '=', entry.subscription_id).execute();
      if (pause === undefined)
        return sql
          .deleteFrom('push_outbox')
          .where((row) => row.and(claimed))
          .execute();
      const asked = Math.min(delivery?.retryAfterMs ?? 0, HOUR);
      return sql
        .updateTable('push_outbox')
        .set({ due_at: this.core.now() + Math.max(pause, asked) })
        .where((row) => row.and(claimed))
        .execute();
    });
  }
}
