import { SECOND } from '../../protocol/constants';
import type { Core } from '../core';
import { newId } from '../ids';

export const LEASE_RENEWAL = SECOND;
export const LEASE_LAPSE = 4 * SECOND;

/**
 * A server's proof of life. A crash fires no disconnects, so presence is filed under a lease,
 * and whoever finds a lease lapsed records an outage for the timekeeper to make good.
 */
export class Lease {
  id = newId();
  private renewedAt: number | null = null;
  private isFailing = false;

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
    const { db, now, settings } = this.core;
    // Without Redis there is no other server, so any lease found at start-up is a dead one.
    const startsAlone = this.renewedAt === null && !settings.redisUrl;

    const { id, renewedAt } = await db
      .transaction(async (tx) => {
        await tx.lock('leases');
        const renewedAt = now();
        const leases = await tx.sql.selectFrom('leases').selectAll().execute();
        const lapsed = leases.filter(
          (lease) => startsAlone || lease.released || renewedAt - lease.renewed_at > LEASE_LAPSE,
        );
        const last =
          lapsed.length === leases.length ? Math.max(...lapsed.map((lease) => lease.renewed_at)) : null;
        for (const { id, renewed_at } of lapsed) {
          const outage = { lease_id: id, since: renewed_at, whole_service: Number(renewed_at === last) };
          await tx.sql.insertInto('outages').values(outage).execute();
          await tx.sql.deleteFrom('leases').where('id', '=', id).execute();
        }

        const stillHeld = leases.some((lease) => lease.id === this.id && !lapsed.includes(lease));
        const id = stillHeld ? this.id : newId();
        await tx.sql
          .insertInto('leases')
          .values({ id, renewed_at: renewedAt, released: 0 })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ renewed_at: renewedAt }))
          .execute();
        return { id, renewedAt };
      })
      .catch((error: unknown) => {
        this.isFailing = true;
        throw error;
      });

    const wasHeld = id === this.id;
    this.isFailing = false;
    this.id = id;
    this.renewedAt = renewedAt;
    return wasHeld;
  }

  /** Lets the next server, or another one, take over without waiting for the lapse. */
  async release(): Promise<void> {
    const { db } = this.core;
    await db.transaction(({ sql }) =>
      sql.updateTable('leases').set({ released: 1 }).where('id', '=', this.id).execute(),
    );
  }
}
