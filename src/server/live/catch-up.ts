import { SECOND } from '../../protocol/constants';
import type { Relay } from '../platform/cluster/relay';
import type { Core } from '../platform/core';
import { inBatches } from '../platform/db/batches';
import { Job } from '../platform/jobs/job';
import { parcelFor } from '../matches/announce';
import type { Lease } from './lease';
import { seatOf } from '../matches/match';
import { ONLINE_SLOT } from '../matches/rows';
import type { MatchStore } from '../matches/store';
import type { Watchers } from './watchers';

const ROUTINE_CHECK = 5 * SECOND;

/**
 * Sends this server's players any state that they have missed, from the database.
 * While Redis is away this is what carries moves between servers, so nobody's clock runs out unseen.
 */
export class CatchUp {
  readonly job: Job;
  private checkedAt = 0;
  private hadGap = false;

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly lease: Lease,
    private readonly watchers: Watchers,
    private readonly relay: Relay | null,
  ) {
    this.job = new Job('Catching players up', SECOND / 2, core.log, () => this.check());
    if (relay) relay.onGap = () => (this.hadGap = true);
  }

  private async check(): Promise<void> {
    const { db, hub, now } = this.core;
    const [afterGap, isRelayDown] = [this.hadGap, this.relay?.isUp === false];
    // With SQLite there is one process, and a commit's outcome is never in doubt.
    if (db.dialect === 'sqlite' || !(afterGap || isRelayDown || now() - this.checkedAt >= ROUTINE_CHECK))
      return;
    this.hadGap = false;
    this.checkedAt = now();
    this.watchers.refreshAll();

    const rows = await db.read
      .selectFrom('presence')
      .innerJoin('seats', 'seats.user_id', 'presence.user_id')
      .innerJoin('matches', 'matches.id', 'seats.match_id')
      .select(['seats.user_id', 'matches.id', 'version', 'status'])
      .where('lease_id', '=', this.lease.id)
      .where('slot', '=', ONLINE_SLOT)
      .execute();
    const seated = new Map(rows.map((row) => [row.user_id, row]));

    const behind = [...hub.users].flatMap(([userId, { told }]) => {
      const current = seated.get(userId);
      const ended = told && !told.isOver && told.roomId !== current?.id ? [told.roomId] : [];
      const isNews =
        told?.roomId === current?.id
          ? current?.status === 'playing' && current.version > (told?.version ?? 0)
          : told !== null || isRelayDown;
      const roomIds = current && (isNews || afterGap) ? [...ended, current.id] : ended;
      return roomIds.length > 0 ? [{ userId, roomIds }] : [];
    });
    await inBatches(behind, async ({ userId, roomIds }) => {
      for (const roomId of roomIds) await this.resend(userId, roomId, afterGap);
    });
  }

  private async resend(userId: string, roomId: string, evenIfTold: boolean): Promise<void> {
    const match = await this.store.read(roomId);
    if (!match) return;
    const parcel = parcelFor(this.core, match, seatOf(match, userId), false);
    const { told } = this.core.hub.users.get(userId) ?? {};
    const isRepeat = evenIfTold && told?.roomId === roomId && told.version === match.version && !told.isOver;
    this.core.hub.deliver(userId, isRepeat ? { messages: parcel.messages } : parcel);
  }
}
