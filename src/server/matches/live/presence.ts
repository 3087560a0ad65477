import { LIMITS } from '../../../protocol/constants';
import { setAway } from '../changes';
import { refundTime } from '../clocks';
import type { Matches } from '../matches';
import { seatOf } from '../match';
import type { Match } from '../match';
import { withdrawRematch } from '../rematch-offers';
import { holdSearch, resumeSearch } from '../searches';
import { Allowance } from '../../platform/allowance';
import type { Core } from '../../platform/core';
import { inBatches } from '../../storage/batches';
import type { Runner, Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import type { Caller } from '../../platform/sockets/connection';
import { boardsOf } from '../../platform/sockets/hub';
import type { PlayerSocket } from '../../platform/sockets/hub';
import type { Lease } from './lease';

/** Each change sends the opponent a state. Changes that come faster than this are merged, and stored by `retry`. */
const CHANGES_A_SECOND = 2;

/** Runs the work in a transaction, which it may share with others. */
export type Transact<T> = (work: (tx: Transaction) => Promise<T>) => Promise<T>;

type Row = Tables['presence'];

const putRow = statement((sql, row: Row) =>
  sql
    .insertInto('presence')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'lease_id']).doUpdateSet({ match_id: row.match_id, boards: row.boards }),
    ),
);
const dropRow = statement((sql, { user_id, lease_id }: Pick<Row, 'user_id' | 'lease_id'>) =>
  sql
    .deleteFrom('presence')
    .where('user_id', '=', user_id)
    .where('lease_id', '=', lease_id)
    .returning('user_id'),
);
const rowsOf = statement((sql, { userId }: { userId: string }) =>
  sql.selectFrom('presence').select(['match_id', 'boards']).where('user_id', '=', userId),
);

/** A socket follows one live match, and any of its player's matches over days beside it. */
function attach({ data }: PlayerSocket, { id, pace }: Match): void {
  const most = LIMITS.gamesOverDays + LIMITS.searchesOverDays;
  if (pace === 'live') data.following = id;
  else data.opened = [...data.opened.filter((each) => each !== id), id].slice(-most);
}

/** Keeps the database's picture of who is connected, and to which match, equal to this server's sockets. */
export class Presence {
  /** These users' last change has not been stored. */
  private readonly unsaved = new Set<string>();
  /** Only users who have changed a match in the last second have an allowance here. */
  private readonly allowances = new Map<string, Allowance>();
  private frozen = false;

  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly lease: Lease,
  ) {}

  /** Connects a socket to a match. Returns the user's live match if that had to be looked at. */
  async follow({ userId, socket }: Caller, match: Match): Promise<Match | null> {
    if (boardsOf(socket).includes(match.id)) return null;
    attach(socket, match);
    return this.sync(userId);
  }

  /** Disconnects a socket from one match, or from all. */
  async unfollow({ userId, socket }: Caller, matchId?: string | null): Promise<void> {
    const isLeft = (id: string | null): boolean => id === (matchId ?? id);
    if (!boardsOf(socket).some(isLeft)) return;
    if (isLeft(socket.data.following)) socket.data.following = null;
    socket.data.opened = socket.data.opened.filter((id) => !isLeft(id));
    await this.sync(userId);
  }

  /** Runs a transaction that gives the caller an online seat, and connects their socket to it in the same commit. */
  async followNewSeat<T extends Match | string>(
    { userId, socket }: Caller,
    takeSeat: (tx: Transaction) => Promise<T>,
    transact: Transact<T | Match> = (work) => this.core.db.transaction(work),
  ): Promise<T | Match> {
    const { following, opened } = socket.data;
    try {
      return await transact(async (tx) => {
        const match = await takeSeat(tx);
        if (typeof match === 'string') return match;
        attach(socket, match);
        if (match.pace === 'live') return this.store(tx, userId, match);
        this.writeRow(tx, userId, await this.matches.seats.matchId(tx, userId));
        return match;
      });
    } catch (error) {
      if (socket.data.following !== following || socket.data.opened !== opened) this.unsaved.add(userId);
      Object.assign(socket.data, { following, opened });
      throw error;
    }
  }

  /** This never fails, because what cannot be stored now is tried again by `retry`. */
  async sync(userId: string): Promise<Match | null> {
    if (this.frozen) return null;
    this.unsaved.delete(userId);
    try {
      return await this.core.db.transaction(async (tx) => {
        const { match } = await this.matches.seats.hold(tx, userId);
        return match ? this.store(tx, userId, match) : this.storeUnseated(tx, userId);
      });
    } catch (err) {
      this.core.log.debug({ err, userId }, 'Presence could not be stored');
      this.unsaved.add(userId);
      return null;
    }
  }

  async retry({ everyone }: { everyone: boolean }): Promise<void> {
    for (const [userId, allowance] of this.allowances) if (allowance.isFull) this.allowances.delete(userId);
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
        const { match } = await this.matches.seats.hold(tx, userId);
        if ((await tx.run(dropRow, { user_id: userId, lease_id: leaseId })).length === 0) return;
        if (!match) return this.dropOfferIfGone(tx, userId);
        const refunded = refundTime(match, seatOf(match, userId), since, now());
        await this.matches.store.save(tx, match, await this.withPresence(tx, userId, refunded));
      }),
    );
  }

  /** At shutdown the sockets close by our doing, so they must not count as players leaving. */
  freeze(): void {
    this.frozen = true;
  }

  private async store(tx: Transaction, userId: string, match: Match): Promise<Match> {
    const after = this.writeRow(tx, userId, match.id)
      ? this.withPlayer(match, userId, { isOnline: true, isPresent: true })
      : await this.withPresence(tx, userId, match);
    if (after === match || after.status !== 'playing' || this.mayChange(userId))
      return this.matches.store.save(tx, match, after);
    this.unsaved.add(userId);
    return match;
  }

  private async storeUnseated(tx: Transaction, userId: string): Promise<null> {
    this.writeRow(tx, userId, null);
    await this.dropOfferIfGone(tx, userId);
    return null;
  }

  private mayChange(userId: string): boolean {
    const allowance =
      this.allowances.get(userId) ?? new Allowance(this.core.now, CHANGES_A_SECOND, CHANGES_A_SECOND);
    this.allowances.set(userId, allowance);
    return allowance.spend();
  }

  /** Returns whether one of the user's sockets here follows the match. */
  private writeRow(tx: Transaction, userId: string, matchId: string | null): boolean {
    const sockets = [...(this.core.hub.users.get(userId)?.sockets ?? [])];
    const key = { user_id: userId, lease_id: this.lease.id };
    const isHere = matchId !== null && sockets.some((socket) => socket.data.following === matchId);
    if (sockets.length === 0) tx.send(dropRow, key);
    else
      tx.send(putRow, {
        ...key,
        match_id: isHere ? matchId : null,
        boards: [...new Set(sockets.flatMap(boardsOf))].join(' '),
      });
    return isHere;
  }

  /** An offer of a rematch ends with its maker's last socket. */
  private async dropOfferIfGone(tx: Transaction, userId: string): Promise<void> {
    if (!this.core.hub.users.has(userId) && !(await isConnected(tx, userId)))
      withdrawRematch(this.core, tx, userId);
  }

  /** Marks the user as present or away in the match, going by their sockets on every server. */
  private async withPresence(tx: Transaction, userId: string, match: Match): Promise<Match> {
    const rows = await tx.run(rowsOf, { userId });
    const isPresent = rows.some((row) => row.match_id === match.id);
    return this.withPlayer(match, userId, { isOnline: rows.length > 0, isPresent });
  }

  private withPlayer(
    match: Match,
    userId: string,
    { isOnline, isPresent }: { isOnline: boolean; isPresent: boolean },
  ): Match {
    const now = this.core.now();
    const updateSearch = isOnline ? resumeSearch : holdSearch;
    const updated = updateSearch(match, this.core.settings.graceMs, now);
    return setAway(updated, seatOf(match, userId), !isPresent, now);
  }
}

/** Returns whether the user has a socket on any server. */
export const isConnected = async (tx: Transaction, userId: string): Promise<boolean> =>
  (await tx.run(rowsOf, { userId })).length > 0;

/** Returns whether any of the user's sockets, on any server, has this match open. */
export const isAtBoard = async (runner: Runner, userId: string, matchId: string): Promise<boolean> =>
  (await runner.run(rowsOf, { userId })).some(({ boards }) => boards.split(' ').includes(matchId));
