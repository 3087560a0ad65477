import { games } from '../../games';
import type { Seat } from '../../games/game';
import { isRoomId } from '../../protocol/codes';
import { MINUTE, ROOM_CODE_LENGTH, ROOM_ID_LENGTH } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { newRoomId } from '../platform/ids';
import { announce } from './announce';
import type { Finisher } from './finisher';
import { isOnline, newMatch, pauseLeft, playMove } from './match';
import type { Match } from './match';
import { changesOf, fromRow, progressOf, seatedMatchId, toRow } from './rows';

const CACHE_LIFE = 10 * MINUTE;

type Change = (match: Match) => Match;

/**
 * Every change to a match is stored here, and announced only once it is committed.
 * The cache only saves reading: a write from a stale copy fails on its version, and a refusal is checked afresh.
 */
export class MatchStore {
  private readonly cache = new Map<string, Match>();

  constructor(
    private readonly core: Core,
    private readonly finisher: Finisher,
    private readonly onOnlineChange: (roomId: string) => void,
  ) {}

  /** The match as it may have been a moment ago. */
  async peek(id: string): Promise<Match | null> {
    return this.cache.get(id) ?? this.read(id);
  }

  async read(id: string): Promise<Match | null> {
    if (!isRoomId(id)) return null;
    const { read } = this.core.db;
    const row = await read.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
    return row ? this.remember(await fromRow(read, row)) : null;
  }

  async readSeated(userId: string, slot: string): Promise<Match | null> {
    const id = await seatedMatchId(this.core.db.read, userId, slot);
    return id ? this.read(id) : null;
  }

  /** Reads a match that nobody else can change until this transaction ends. */
  async lock(tx: Transaction, id: string): Promise<Match> {
    const row = await tx
      .forUpdate(tx.sql.selectFrom('matches').selectAll().where('id', '=', id))
      .executeTakeFirst();
    if (!row) throw new Refusal('room_not_found');
    const cached = this.cache.get(id);
    return cached?.version === row.version ? cached : fromRow(tx.sql, row);
  }

  /** Also holds the user, so that their seat cannot be taken or swapped meanwhile. */
  async lockSeated(tx: Transaction, userId: string, slot: string): Promise<Match | null> {
    await tx.lock(`user:${userId}`);
    const id = await seatedMatchId(tx.sql, userId, slot);
    return id ? this.lock(tx, id) : null;
  }

  async create(tx: Transaction, setup: Omit<Parameters<typeof newMatch>[0], 'id'>): Promise<Match> {
    for (;;) {
      const id = newRoomId(setup.kind === 'private' ? ROOM_CODE_LENGTH : ROOM_ID_LENGTH);
      const match = newMatch({ ...setup, id }, this.core.now());
      const { numInsertedOrUpdatedRows } = await tx.sql
        .insertInto('matches')
        .values(toRow(match, this.core.settings.graceMs))
        .onConflict((conflict) => conflict.column('id').doNothing())
        .executeTakeFirst();
      if (numInsertedOrUpdatedRows === 0n) continue;
      tx.afterCommit(() => this.publish(null, match));
      return match;
    }
  }

  /** Stores a change to a locked match. Every ending passes through here, and so through the finisher. */
  async save(tx: Transaction, before: Match, changed: Match): Promise<Match> {
    if (changed === before) return before;
    let after = { ...changed, version: before.version + 1 };
    tx.afterCommit(() => this.publish(before, after));
    if (after.status === 'finished' && before.status !== 'finished')
      after = await this.finisher.finish(tx, after);
    await tx.sql
      .updateTable('matches')
      .set(changesOf(after, this.core.settings.graceMs))
      .where('id', '=', after.id)
      .execute();
    return after;
  }

  change(id: string, change: Change): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      const before = await this.lock(tx, id);
      return this.save(tx, before, change(before));
    });
  }

  /** As `change`, for moves: one that does not end the game takes a single write and no lock. */
  private async advance(known: Match, move: Change): Promise<Match> {
    let before = known;
    let after: Match;
    try {
      after = move(before);
    } catch {
      before = (await this.read(known.id)) ?? known;
      after = move(before);
    }
    if (after.status === 'playing') {
      after = { ...after, version: before.version + 1 };
      if (
        await this.core.db.updateMatch({ id: after.id, ...progressOf(after, this.core.settings.graceMs) })
      ) {
        this.publish(before, after);
        return after;
      }
    }
    return this.change(known.id, move);
  }

  /**
   * Plays a move once the position has been on show for as long as its game asks.
   * The seat is asked for afresh on each try, as a waiting match may swap its seats when it begins.
   */
  async play(
    known: Match,
    seatIn: (match: Match) => Seat,
    move: unknown,
    ply: number | undefined,
  ): Promise<Match> {
    const { now, wait } = this.core;
    const change: Change = (current) => playMove(current, seatIn(current), move, ply, now());
    let match = known;
    if (games[known.gameType].pause) {
      // The move that began the pause may have been made on another node.
      match = (await this.read(known.id)) ?? known;
      // Refused now, or a move sent just before its turn would skip the pause.
      change(match);
      const pause = pauseLeft(match, now());
      if (pause > 0) await wait(pause);
    }
    return this.advance(match, change);
  }

  forgetIdle(): void {
    const oldest = this.core.now() - CACHE_LIFE;
    for (const [id, match] of this.cache) if (match.timing.turnSince < oldest) this.cache.delete(id);
  }

  private remember(match: Match): Match {
    if (match.status === 'finished') this.cache.delete(match.id);
    else if (match.version >= (this.cache.get(match.id)?.version ?? 0)) this.cache.set(match.id, match);
    return match;
  }

  private publish(before: Match | null, after: Match): void {
    this.remember(after);
    // An ending is told once. What is noted on a match afterwards is news only to its watchers.
    if (before?.status !== 'finished') announce(this.core, before, after);
    if (isOnline(after)) this.onOnlineChange(after.id);
  }
}
