import { SECOND } from '../../../protocol/constants';
import type { Matches } from '../matches';
import { seatLost } from '../announce';
import { seatOf } from '../match';
import { onlineSeats } from '../seats';
import { isSitting } from '../table';
import type { Core } from '../../platform/core';
import { inBatches } from '../../storage/batches';
import { Job } from '../../platform/jobs/job';
import type { Lease } from './lease';
import type { Watchers } from './watchers';

const ROUTINE_CHECK = 5 * SECOND;

/**
 * Sends this server's players any state that they have missed, from the database.
 * While Redis is down, this is what carries moves between servers, so nobody's clock runs out unseen.
 */
export class CatchUp {
  readonly job: Job;
  private checkedAt = 0;
  private hadGap = false;

  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly lease: Lease,
    private readonly watchers: Watchers,
  ) {
    this.job = new Job('Catching players up', SECOND / 2, core.log, () => this.check());
    if (core.relay) core.relay.onGap = () => (this.hadGap = true);
  }

  private async check(): Promise<void> {
    const { db, hub, relay, now } = this.core;
    const [afterGap, isRelayDown] = [this.hadGap, relay?.isUp === false];
    // With SQLite there is one process, and a commit's outcome is never in doubt.
    if (db.dialect === 'sqlite' || !(afterGap || isRelayDown || now() - this.checkedAt >= ROUTINE_CHECK))
      return;
    this.hadGap = false;
    this.checkedAt = now();
    this.watchers.refreshAll();

    const rows = await onlineSeats(db.read)
      .innerJoin('presence', 'presence.user_id', 'seats.user_id')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .select(['seats.user_id', 'matches.id', 'version', 'status'])
      .where('lease_id', '=', this.lease.id)
      .execute();
    const seated = new Map(rows.map((row) => [row.user_id, row]));

    const behind = [...hub.users].flatMap(([userId, { lastSent }]) => {
      const current = seated.get(userId);
      const ended = [...lastSent.values()].filter(({ roomId, isOver }) => !isOver && roomId !== current?.id);
      const known = current && lastSent.get(current.id);
      const isNews = known
        ? current.status === 'playing' && current.version > known.version
        : lastSent.size > 0 || isRelayDown;
      const roomIds = [
        ...ended.map(({ roomId }) => roomId),
        ...(current && (isNews || afterGap) ? [current.id] : []),
      ];
      return roomIds.length > 0 ? [{ userId, roomIds }] : [];
    });
    await inBatches(behind, async ({ userId, roomIds }) => {
      for (const roomId of roomIds) await this.resend(userId, roomId, afterGap);
    });
  }

  private async resend(userId: string, roomId: string, evenIfTold: boolean): Promise<void> {
    const match = await this.matches.store.read(roomId);
    if (!match) return;
    if (!isSitting(match, userId)) return this.core.hub.deliver(userId, seatLost(match));
    const delivery = this.matches.announcer.deliveries(match)(seatOf(match, userId));
    const told = this.core.hub.users.get(userId)?.lastSent.get(roomId);
    const isRepeat = evenIfTold && told?.version === match.version && !told.isOver;
    this.core.hub.deliver(userId, isRepeat ? { state: delivery.state } : delivery);
  }
}
