import { SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { newId } from '../../platform/ids';

export const LEASE_RENEWAL = SECOND;
export const LEASE_LAPSE = 4 * SECOND;

/**
 * A lease is a row that a running server keeps renewing. A crash fires no disconnects, so presence is stored under a lease,
 * and whoever finds a lease lapsed records an outage, for which the timekeeper gives time back.
 */
export class Lease {
  id = newId();
  private renewedAt: number | null = null;
  private isFailing = false;
  private hasWarned = false;

  constructor(private readonly core: Core) {}

  get age(): number {
    return this.core.now() - (this.renewedAt ?? -Infinity);
  }

  /** Renewing is a write, so it also shows whether moves can be stored. */
  get isHealthy(): boolean {
    return !this.isFailing && this.age <= LEASE_LAPSE;
  }

  /** Returns false if this server's own lease had lapsed, in which case it now has a new one. */
  async renew(): Promise<boolean> {
    try {
      const { id, renewedAt } = await this.core.db.transaction(async (tx) => {
        const renewedAt = this.core.now();
        await this.removeLapsed(tx, renewedAt);
        return { id: await this.extend(tx, renewedAt), renewedAt };
      });
      const wasHeld = id === this.id;
      this.id = id;
      this.renewedAt = renewedAt;
      this.isFailing = false;
      return wasHeld;
    } catch (error) {
      this.isFailing = true;
      throw error;
    }
  }

  private async extend({ sql }: Transaction, now: number): Promise<string> {
    const { numUpdatedRows } = await sql
      .updateTable('leases')
      .set({ renewed_at: now })
      .where('id', '=', this.id)
      .executeTakeFirst();
    if (numUpdatedRows > 0n) return this.id;
    const id = newId();
    await sql.insertInto('leases').values({ id, renewed_at: now, released: 0 }).execute();
    return id;
  }

  /** This waits for no lock, because a server that froze while holding one must not stop the others from renewing. */
  private async removeLapsed(tx: Transaction, now: number): Promise<void> {
    const { settings, log } = this.core;
    // Without Redis there is no other server, so any lease found at start-up is a dead one.
    const startsAlone = this.renewedAt === null && !settings.redisUrl;
    const leases = await tx.sql.selectFrom('leases').selectAll().execute();
    const lapsed = leases.filter(
      (lease) => startsAlone || lease.released || now - lease.renewed_at > LEASE_LAPSE,
    );
    if (!settings.redisUrl && !this.hasWarned && leases.length - lapsed.length > 1) {
      this.hasWarned = true;
      log.warn(
        'Another server uses this database, but REDIS_URL is not set. Moves between them will be seconds late.',
      );
    }

    const last =
      lapsed.length === leases.length ? Math.max(...lapsed.map((lease) => lease.renewed_at)) : null;
    for (const { id, renewed_at } of lapsed) {
      const unchanged = tx.sql
        .selectFrom('leases')
        .select('id')
        .where('id', '=', id)
        .where('renewed_at', '=', renewed_at);
      if (!(await tx.forUpdateIfFree(unchanged).executeTakeFirst())) continue;
      await tx.sql
        .insertInto('outages')
        .values({ lease_id: id, since: renewed_at, whole_service: Number(renewed_at === last) })
        .execute();
      await tx.sql.deleteFrom('leases').where('id', '=', id).execute();
    }
  }

  /** Lets the next server, or another one, take over without waiting for the lapse. */
  async release(): Promise<void> {
    const { db } = this.core;
    await db.transaction(({ sql }) =>
      sql.updateTable('leases').set({ released: 1 }).where('id', '=', this.id).execute(),
    );
  }
}
