// This file tracks the matches that a player is in now. Each takes one of the player's slots, and a slot holds one match.
import { expressionBuilder, sql as raw } from 'kysely';
import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import type { GameType } from '../../games';
import type { Core } from '../platform/core';
import type { Runner, Sql, Transaction } from '../storage/database';
import { statement } from '../storage/statement';
import type { Tables } from '../storage/tables';
import { Refusal } from '../platform/errors';
import { NAME_COLUMNS, lockUsers } from '../people';
import type { Named } from '../people';
import { leave } from './changes';
import { isOnline, peopleIn, playerOf, seatOf } from './match';
import type { Match, Player } from './match';
import { withdrawRematch } from './rematch-offers';
import type { MatchStore } from './store';
import { isSitting, isTable } from './table';

/**
 * A player has one live online match, and in each game one against the computer. Retries have a slot
 * apart from that, so that they abandon no game. A match over days has a slot of its own, so it is in nothing's way.
 */
export type Slot = 'online' | `${'computer' | 'retry'}:${GameType}` | `days:${string}`;

/** Two waiting players may be joining each other's rooms. Without one lock for both, they would deadlock. */
const LEAVING_A_ROOM = 'leaving a room';

function slotOf(match: Match): Slot {
  if (isOnline(match)) return match.pace === 'live' ? 'online' : `days:${match.id}`;
  return `${match.terms.retryOf ? 'retry' : 'computer'}:${match.gameType}`;
}

/** Selects the seats of live online matches. The slot is a literal, so that their partial index is used. */
export const onlineSeats = (sql: Sql): SelectQueryBuilder<Tables, 'seats', object> =>
  sql.selectFrom('seats').where('slot', '=', raw.lit('online'));

/** Selects the seats of all matches with other people, at either pace. */
export const sharedSeats = (sql: Sql): SelectQueryBuilder<Tables, 'seats', object> =>
  sql.selectFrom('seats').where((seat) => seat('slot', '=', 'online').or('slot', 'like', 'days:%'));

/**
 * Tests whether the row of `users` has a seat in a match with other people. It is not written as a join or with
 * `exists`, for which PostgreSQL reads the seats of every game over days once it expects a few hundred users.
 */
export function hasSharedSeat(sql: Sql): Expression<SqlBool> {
  const user = expressionBuilder<Tables, 'users'>();
  const seat = sharedSeats(sql).select('slot').where('user_id', '=', user.ref('users.id')).limit(1);
  return user(seat, 'is not', null);
}

const readSeat = statement((sql, { userId, slot }: { userId: string; slot: Slot }) =>
  sql
    .selectFrom('users')
    .leftJoin('seats', (join) => join.onRef('user_id', '=', 'users.id').on('slot', '=', slot))
    .leftJoin('matches', 'matches.id', 'match_id')
    .select([...NAME_COLUMNS, 'users.status', 'match_id', 'matches.status as match_status'])
    .where('users.id', '=', userId),
);
const takeSeat = statement((sql, seat: Tables['seats']) =>
  sql
    .insertInto('seats')
    .values(seat)
    .onConflict((conflict) => conflict.columns(['user_id', 'slot']).doUpdateSet({ match_id: seat.match_id })),
);
const freeSeats = statement((sql, { id }: { id: string }) =>
  sql.deleteFrom('seats').where('match_id', '=', id),
);

const freeSeat = statement((sql, { id, userId }: { id: string; userId: string }) =>
  sql.deleteFrom('seats').where('user_id', '=', userId).where('match_id', '=', id),
);

const moveSeats = statement((sql, { id, slot }: { id: string; slot: Slot }) =>
  sql.updateTable('seats').set({ slot }).where('match_id', '=', id),
);

const lockedPlayerOf = (id: string, user: Named & { status: string }): LockedPlayer => ({
  ...playerOf(id, user),
  isGuest: user.status === 'guest',
});

export type LockedPlayer = Player & { isGuest: boolean };

export interface LockedSeat {
  /** This is null if the account has been deleted. */
  player: LockedPlayer | null;
  match: Match | null;
}

export class Seats {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
  ) {}

  async matchId(runner: Runner, userId: string, slot: Slot = 'online'): Promise<string | null> {
    return (await runner.run(readSeat, { userId, slot }))[0]?.match_id ?? null;
  }

  async match(userId: string, slot: Slot = 'online'): Promise<Match | null> {
    const id = await this.matchId(this.core.db, userId, slot);
    return id ? this.store.read(id) : null;
  }

  /** Locks the user and then their match, so that neither can change until the transaction ends. */
  async hold(tx: Transaction, userId: string, slot: Slot = 'online'): Promise<LockedSeat> {
    lockUsers(tx, userId);
    const [row] = await tx.run(readSeat, { userId, slot });
    if (!row || row.status === 'deleted') return { player: null, match: null };
    const player = lockedPlayerOf(userId, row);
    if (row.match_status === 'waiting') tx.lock(LEAVING_A_ROOM);
    const match = row.match_id ? await this.store.lock(tx, row.match_id) : null;
    // An online match may have freed this seat while its lock was waited for, by ending or by becoming one over days.
    const hasLeftSlot = match && isOnline(match) && (match.status === 'finished' || slotOf(match) !== slot);
    return { player, match: hasLeftSlot ? null : match };
  }

  /** Locks the user alone, for a seat that is in the way of no other. */
  async lockPlayer(tx: Transaction, userId: string): Promise<LockedPlayer> {
    lockUsers(tx, userId);
    const [row] = await tx.run(readSeat, { userId, slot: 'online' });
    if (!row || row.status === 'deleted') throw new Refusal('unauthorized');
    return lockedPlayerOf(userId, row);
  }

  /** Returns the player's online match as `kept` if it is the one asked for. Otherwise frees their seat, unless they are playing. */
  async keepOrVacate(
    tx: Transaction,
    userId: string,
    isWanted: (match: Match) => boolean = () => false,
  ): Promise<{ player: LockedPlayer; kept?: Match }> {
    const { player, match } = await this.hold(tx, userId);
    if (!player) throw new Refusal('unauthorized');
    if (match && isWanted(match)) return { player, kept: match };
    if (match?.status === 'playing') throw new Refusal('already_in_game');
    if (match) await this.store.save(tx, match, leave(match, seatOf(match, userId), this.core.now()));
    return { player };
  }

  /** The caller must have locked the user, and ended or left whatever match was in that slot. */
  take(tx: Transaction, userId: string, match: Match): void {
    tx.send(takeSeat, { user_id: userId, slot: slotOf(match), match_id: match.id });
    if (match.pace === 'live') withdrawRematch(this.core, tx, userId);
  }

  /** A finished computer game keeps its slot, so that a reload shows how it ended. */
  free(tx: Transaction, match: Match): void {
    if (isOnline(match)) tx.send(freeSeats, { id: match.id });
  }

  /** Frees the live slots of a match that has become one over days, and the slot of anyone who has left a waiting room or a table. */
  keepInStep(tx: Transaction, before: Match, after: Match): void {
    if (after.pace !== before.pace) tx.send(moveSeats, { id: after.id, slot: slotOf(after) });
    if (after.players === before.players && !isTable(after)) return;
    for (const { userId } of peopleIn(before))
      if (isSitting(before, userId) && !isSitting(after, userId)) tx.send(freeSeat, { id: after.id, userId });
  }

  /** Gives up every match the user is in, as when their account is closed. */
  async leaveAll(tx: Transaction, userId: string): Promise<void> {
    lockUsers(tx, userId);
    tx.lock(LEAVING_A_ROOM);
    const taken = await tx.sql.selectFrom('seats').select('match_id').where('user_id', '=', userId).execute();
    for (const { match_id } of taken) {
      const match = await this.store.lock(tx, match_id);
      await this.store.save(tx, match, leave(match, seatOf(match, userId), this.core.now()));
    }
    withdrawRematch(this.core, tx, userId);
    await tx.sql.deleteFrom('seats').where('user_id', '=', userId).execute();
  }
}
