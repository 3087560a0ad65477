import { sql } from 'kysely';
import { games } from '../../games';
import type { GameType } from '../../games';
import type { Core } from '../core';
import type { Transaction } from '../db/database';
import { Refusal } from '../errors';
import type { Notifications } from '../notifications/notifications';
import { LEASE_LAPSE } from './lease';
import { hasSeat, leave, seatGuest, seatOf } from './match';
import type { Match } from './match';
import { ONLINE_SLOT, playerById } from './rows';
import type { MatchStore } from './store';

/** How players get a seat in an online match. The random queue is simply the random matches still waiting. */
export class Lobby {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly notifications: Notifications,
  ) {}

  createRoom(userId: string, gameType: GameType): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      const own = await this.keepOrVacate(
        tx,
        userId,
        (match) => match.kind === 'private' && match.gameType === gameType,
      );
      return own ?? this.open(tx, userId, gameType, 'private');
    });
  }

  joinRandom(userId: string, gameType: GameType): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      // Without this, two players who arrive together would each find the queue empty.
      await tx.lock(`queue:${gameType}`);
      const own = await this.keepOrVacate(
        tx,
        userId,
        (match) => match.kind === 'random' && match.gameType === gameType,
      );
      if (own) return own;
      const waiting = await this.longestWaiting(tx, gameType);
      return waiting ? this.join(tx, waiting, userId) : this.open(tx, userId, gameType, 'random');
    });
  }

  joinRoom(userId: string, roomId: string): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      // If the room turns out to be closed, the refusal rolls this back and the player keeps what they had.
      const own = await this.keepOrVacate(tx, userId, (match) => match.id === roomId);
      if (own) return own;
      const match = await this.store.lock(tx, roomId);
      if (match.status === 'finished') throw new Refusal('room_finished');
      if (match.status === 'playing') throw new Refusal('room_full');
      if (match.kind !== 'private') throw new Refusal('room_not_found');

      const [host] = match.players;
      if (host && match.timing.awaySince[0] !== null) {
        await this.notifications.add(tx, host.id, 'guestArrived', {
          userId,
          gameType: match.gameType,
          roomId,
        });
      }
      return this.join(tx, match, userId);
    });
  }

  /** Returns the player's match if it is the one asked for. Otherwise frees their seat, unless they are playing. */
  private async keepOrVacate(
    tx: Transaction,
    userId: string,
    isWanted: (match: Match) => boolean,
  ): Promise<Match | null> {
    const own = await this.store.lockSeated(tx, userId, ONLINE_SLOT);
    if (!own || own.status === 'finished') return null;
    if (isWanted(own)) return own;
    if (own.status === 'playing') throw new Refusal('already_in_game');
    await this.store.save(tx, own, leave(own, seatOf(own, userId), this.core.now()));
    return null;
  }

  private async longestWaiting(tx: Transaction, gameType: GameType): Promise<Match | null> {
    const candidates = await tx.sql
      .selectFrom('matches')
      .innerJoin('presence', 'presence.user_id', 'matches.player0')
      .innerJoin('leases', 'leases.id', 'presence.lease_id')
      .select('matches.id')
      // A literal, because the partial index cannot be matched against a parameter.
      .where('status', '=', sql.lit('waiting'))
      .where('kind', '=', 'random')
      .where('game_type', '=', gameType)
      .where('renewed_at', '>=', this.core.now() - LEASE_LAPSE)
      .where('released', '=', 0)
      .orderBy('created_at')
      .limit(5)
      .execute();
    for (const { id } of candidates) {
      const match = await this.store.lock(tx, id);
      if (match.status === 'waiting') return match;
    }
    return null;
  }

  private async open(
    tx: Transaction,
    userId: string,
    gameType: GameType,
    kind: 'private' | 'random',
  ): Promise<Match> {
    const players = [await playerById(tx.sql, userId), null] as const;
    const start = games[gameType].start(this.core.random);
    return this.sit(tx, userId, await this.store.create(tx, { gameType, kind, level: null, players, start }));
  }

  private async join(tx: Transaction, match: Match, userId: string): Promise<Match> {
    if (hasSeat(match, userId)) return match;
    const guest = await playerById(tx.sql, userId);
    return this.sit(tx, userId, await this.store.save(tx, match, seatGuest(match, guest, this.core.now())));
  }

  private async sit(tx: Transaction, userId: string, match: Match): Promise<Match> {
    await tx.sql
      .insertInto('seats')
      .values({ user_id: userId, slot: ONLINE_SLOT, match_id: match.id })
      .execute();
    return match;
  }
}
