import type { Pace } from '../../../protocol/room';
import type { Core } from '../../platform/core';
import { inBatches } from '../../storage/batches';
import type { Transaction } from '../../storage/database';
import type { Tables } from '../../storage/tables';
import { Job } from '../../platform/jobs/job';
import type { Matches } from '../matches';
import { refundTime } from '../clocks';
import { nextDeadline } from '../deadlines';
import { LEASE_LAPSE, LEASE_RENEWAL } from './lease';
import type { Lease } from './lease';
import { SOLO_SOURCES } from '../match';
import type { Match } from '../match';
import type { Presence } from './presence';

const CHECK_EVERY = 250;

type OutageRefund = (tx: Transaction, since: number, now: number) => Promise<void>;

/** Fires deadlines, but only for time during which every server is known to have been alive. */
export class Timekeeper {
  /** These are two jobs, so that a long recovery cannot make this server's own lease lapse. */
  readonly heartbeat: Job;
  readonly deadlines: Job;
  private lostLease = false;
  private readonly refunds: OutageRefund[] = [];

  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly presence: Presence,
    private readonly lease: Lease,
  ) {
    this.heartbeat = new Job('Renewing the lease', LEASE_RENEWAL, core.log, async () => {
      if (!(await lease.renew())) this.lostLease = true;
    });
    this.deadlines = new Job('Keeping time', CHECK_EVERY, core.log, () => this.keepTime());
  }

  /** Gives back any time that is owed, and ends the matches that are due, without waiting for the jobs' next run. */
  async settle(): Promise<void> {
    await this.heartbeat.run();
    await this.deadlines.run();
  }

  /** The refund is made once for each time that the whole service was down. */
  onOutage(refund: OutageRefund): void {
    this.refunds.push(refund);
  }

  /** This is true while the service may have been down and the time has not been given back. `settle` gives it back. */
  get isRecovering(): boolean {
    return this.lostLease || this.lease.age > LEASE_LAPSE;
  }

  /** Settles time, and then this match in particular, which may be behind many others that are due. */
  async settleFor({ id }: Match): Promise<void> {
    await this.settle();
    await this.matches.store.expire(id, await this.horizon());
  }

  /** A move has to wait for `settleFor` if its deadline has passed, or if its player may be owed time. */
  isBehind(match: Match): boolean {
    const deadline = nextDeadline(match, this.core.settings.graceMs);
    return this.isRecovering || (deadline !== null && deadline.at <= this.core.now());
  }

  private async keepTime(): Promise<void> {
    // Outages are read first. If one is this server's own, its players must be stored afresh before their time is given back.
    const outages = await this.core.db.read.selectFrom('outages').selectAll().orderBy('since').execute();
    const everyone = this.lostLease;
    await this.presence.retry({ everyone });
    await this.refundOutages(outages);
    if (everyone) this.lostLease = false;

    // Each pace has its own share of the batch, so that a backlog of games over days holds up no live one.
    const due = [...(await this.dueAt('live', 500)), ...(await this.dueAt('days', 50))];
    if (due.length === 0) return;
    await this.heartbeat.run();
    const horizon = await this.horizon();
    await inBatches(
      due.filter(({ deadline }) => deadline !== null && deadline <= horizon),
      async ({ id }) => this.matches.serverMoves.attendTo(await this.matches.store.expire(id, horizon)),
    );
  }

  private dueAt(pace: Pace, limit: number): Promise<{ id: string; deadline: number | null }[]> {
    return this.core.db.read
      .selectFrom('matches')
      .select(['id', 'deadline'])
      .where('pace', '=', pace)
      .where('deadline', '<=', this.core.now())
      .orderBy('deadline')
      .limit(limit)
      .execute();
  }

  /** Returns the latest instant at which every server is known to have been alive. Only deadlines before it may fire. */
  private async horizon(): Promise<number> {
    const { read } = this.core.db;
    const rows = await read
      .selectFrom('leases')
      .select('renewed_at as at')
      .unionAll(read.selectFrom('outages').select('since as at'))
      .execute();
    return Math.min(this.core.now(), ...rows.map(({ at }) => at));
  }

  private async refundOutages(outages: Tables['outages'][]): Promise<void> {
    const { db, now } = this.core;
    for (const { lease_id: leaseId, since, whole_service } of outages) {
      // All seats are refunded together and first, so that nobody is sent a clock that has yet to get its time back.
      if (whole_service) {
        const running = await db.read
          .selectFrom('matches')
          .select('id')
          .where('deadline', 'is not', null)
          // A solo match has no clock, and an outage is little beside a day.
          .where('kind', 'not in', SOLO_SOURCES)
          .where('pace', '=', 'live')
          .execute();
        await inBatches(running, ({ id }) =>
          this.matches.store.change(id, (match) =>
            match.players.reduce((next, _, seat) => refundTime(next, seat, since, now()), match),
          ),
        );
      }
      await this.presence.dropLease(leaseId, since);
      await db.transaction(async (tx) => {
        const removal = tx.sql.deleteFrom('outages').where('lease_id', '=', leaseId).returning('lease_id');
        // Several servers may be here at once, and only one of them removes the row.
        if (!(await removal.executeTakeFirst()) || !whole_service) return;
        for (const refund of this.refunds) await refund(tx, since, now());
      });
    }
  }
}
