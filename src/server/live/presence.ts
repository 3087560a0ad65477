import type { Core } from '../platform/core';
import { inBatches } from '../platform/db/batches';
import type { Transaction } from '../platform/db/database';
import type { PlayerSocket } from '../platform/sockets/hub';
import { forgive } from '../matches/deadlines';
import type { Lease } from './lease';
import { leave, seatOf, setAway } from '../matches/match';
import type { Match } from '../matches/match';
import { withdrawRematch } from '../matches/offers';
import { ONLINE_SLOT } from '../matches/rows';
import type { MatchStore } from '../matches/store';

/** Keeps the database's picture of who is connected, and to which match, equal to this server's sockets. */
export class Presence {
  /** Users whose last change could not be stored. */
  private readonly unsaved = new Set<string>();
  private frozen = false;

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly lease: Lease,
  ) {}

  /** Connects a socket to a match, or to none. Returns the user's online match if that had to be looked at. */
  async follow(userId: string, socket: PlayerSocket, matchId: string | null): Promise<Match | null> {
    if (socket.data.following === matchId) return null;
    socket.data.following = matchId;
    return this.sync(userId);
  }

  /** Never fails: what cannot be stored now is tried again by `retry`. */
  async sync(userId: string): Promise<Match | null> {
    if (this.frozen) return null;
    this.unsaved.delete(userId);
    try {
      return await this.core.db.transaction(async (tx) => {
        const match = await this.store.lockSeated(tx, userId, ONLINE_SLOT);
        const isHere = await this.writeRow(tx, userId, match);
        if (!match || match.status === 'finished') return this.lapseOffer(tx, userId);
        const present = isHere && setAway(match, seatOf(match, userId), false, this.core.now());
        return this.store.save(tx, match, present || (await this.reflect(tx, userId, match)));
      });
    } catch (err) {
      this.core.log.debug({ err, userId }, 'Presence could not be stored');
      this.unsaved.add(userId);
      return null;
    }
  }

  async retry({ everyone }: { everyone: boolean }): Promise<void> {
    const userIds = new Set([...this.unsaved, ...(everyone ? this.core.hub.users.keys() : [])]);
    await inBatches([...userIds], (userId) => this.sync(userId));
  }

  /** Removes the players of a server that has gone, and gives them back the time since it was last alive. */
  async dropLease(leaseId: string, since: number): Promise<void> {
    const { db, now } = this.core;
    const rows = await db.read
      .selectFrom('presence')
      .select('user_id')
      .where('lease_id', '=', leaseId)
      .execute();
    await inBatches(rows, ({ user_id: userId }) =>
      db.transaction(async (tx) => {
        const match = await this.store.lockSeated(tx, userId, ONLINE_SLOT);
        if (!(await this.deleteRow(tx, userId, leaseId))) return;
        if (!match || match.status === 'finished') return void (await this.lapseOffer(tx, userId));
        const forgiven = forgive(match, seatOf(match, userId), since, now());
        await this.store.save(tx, match, await this.reflect(tx, userId, forgiven));
      }),
    );
  }

  /** At shutdown the sockets close by our doing, so they must not count as players leaving. */
  freeze(): void {
    this.frozen = true;
  }

  /** Returns whether one of the user's sockets here follows the match. */
  private async writeRow(tx: Transaction, userId: string, match: Match | null): Promise<boolean> {
    const sockets = [...(this.core.hub.users.get(userId)?.sockets ?? [])];
    if (sockets.length === 0) return this.deleteRow(tx, userId, this.lease.id).then(() => false);
    const match_id = match && sockets.some((socket) => socket.data.following === match.id) ? match.id : null;
    await tx.sql
      .insertInto('presence')
      .values({ user_id: userId, lease_id: this.lease.id, match_id })
      .onConflict((conflict) => conflict.columns(['user_id', 'lease_id']).doUpdateSet({ match_id }))
      .execute();
    return match_id !== null;
  }

  private async deleteRow({ sql }: Transaction, userId: string, leaseId: string): Promise<boolean> {
    const query = sql.deleteFrom('presence').where('user_id', '=', userId).where('lease_id', '=', leaseId);
    return (await query.executeTakeFirst()).numDeletedRows > 0n;
  }

  /** An offer of a rematch ends with its maker's last socket. */
  private async lapseOffer(tx: Transaction, userId: string): Promise<null> {
    if (this.core.hub.users.has(userId)) return null;
    const elsewhere = await tx.sql
      .selectFrom('presence')
      .select('lease_id')
      .where('user_id', '=', userId)
      .executeTakeFirst();
    if (!elsewhere) await withdrawRematch(this.core, tx, userId);
    return null;
  }

  /** The match with this user's presence, on any server, applied to it. */
  private async reflect({ sql }: Transaction, userId: string, match: Match): Promise<Match> {
    const rows = await sql.selectFrom('presence').select('match_id').where('user_id', '=', userId).execute();
    const [seat, now] = [seatOf(match, userId), this.core.now()];
    if (rows.length === 0 && match.kind === 'random' && match.status === 'waiting')
      return leave(match, seat, now);
    return setAway(match, seat, !rows.some((row) => row.match_id === match.id), now);
  }
}
