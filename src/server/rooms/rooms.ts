import type { GameType } from '../../games';
import { sameJson } from '../../games/moves';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { areFriends, isBlocked, relationBetween } from '../friends/relations';
import type { Notifications } from '../notifications/notifications';
import { deal } from '../matches/deal';
import { leave, seatGuest, seatOf } from '../matches/match';
import type { Match, Terms } from '../matches/match';
import { withdrawRematch } from '../matches/offers';
import { ONLINE_SLOT, lockBoth, playerById, seatedMatchId } from '../matches/rows';
import type { MatchStore } from '../matches/store';

/** Private rooms, and the steps by which anyone gets a seat in an online match. */
export class Lobby {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly notifications: Notifications,
  ) {}

  /** With an `invitee` it is a challenge: only that friend may join, and they are told. */
  createRoom(userId: string, gameType: GameType, terms: Pick<Terms, 'clock' | 'invitee'>): Promise<Match> {
    const { clock, invitee } = terms;
    return this.core.db.transaction(async (tx) => {
      if (invitee) await lockBoth(tx, userId, invitee);
      if (invitee && !areFriends(await relationBetween(tx.sql, userId, invitee)))
        throw new Refusal('not_friends');
      const isFor = (match: Match, guest: string | undefined): boolean =>
        match.kind === 'private' &&
        match.gameType === gameType &&
        sameJson(match.terms.clock, clock) &&
        match.terms.invitee === guest;
      const own = await this.keepOrVacate(tx, userId, (match) => isFor(match, invitee));
      if (own) return own;
      // Friends who challenge each other want the same game.
      const theirsId = invitee && (await seatedMatchId(tx.sql, invitee, ONLINE_SLOT));
      const theirs = theirsId ? await this.store.lock(tx, theirsId) : null;
      if (theirs?.status === 'waiting' && isFor(theirs, userId)) return this.join(tx, theirs, userId);

      const match = await this.open(tx, userId, gameType, 'private', terms);
      if (invitee)
        await this.notifications.add(tx, invitee, 'challenge', { userId, gameType, roomId: match.id });
      return match;
    });
  }

  joinRoom(userId: string, roomId: string): Promise<Match> {
    return this.core.db.transaction(async (tx) => {
      // If the room turns out to be closed, the refusal rolls this back and the player keeps what they had.
      const own = await this.keepOrVacate(tx, userId, (match) => match.id === roomId);
      if (own) return own;
      const match = await this.store.lock(tx, roomId);
      const [host] = match.players;
      if (match.status === 'finished') throw new Refusal('room_finished');
      if (match.status === 'playing' || (match.terms.invitee ?? userId) !== userId)
        throw new Refusal('room_full');
      if (match.kind !== 'private' || !host || isBlocked(await relationBetween(tx.sql, userId, host.id))) {
        throw new Refusal('room_not_found');
      }

      if (match.timing.awaySince[0] !== null) {
        await this.notifications.add(tx, host.id, 'guestArrived', {
          userId,
          gameType: match.gameType,
          roomId,
        });
      }
      return this.join(tx, match, userId);
    });
  }

  /** Closes a challenge that either has made to the other. The caller holds both. */
  async cancelChallenges(tx: Transaction, userId: string, otherId: string): Promise<void> {
    for (const [from, to] of [
      [userId, otherId],
      [otherId, userId],
    ] as const) {
      const match = await this.store.lockSeated(tx, from, ONLINE_SLOT);
      if (match?.status === 'waiting' && match.terms.invitee === to)
        await this.store.save(tx, match, leave(match, 0, this.core.now()));
    }
  }

  /** Returns the player's match if it is the one asked for. Otherwise frees their seat, unless they are playing. */
  async keepOrVacate(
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

  async open(
    tx: Transaction,
    userId: string,
    gameType: GameType,
    kind: Match['kind'],
    terms: Terms,
  ): Promise<Match> {
    const players = [await playerById(tx.sql, userId), null] as const;
    const setup = { gameType, kind, level: null, players, ...deal(gameType, terms, this.core.random) };
    return this.sit(tx, userId, await this.store.create(tx, setup));
  }

  /** `arrange` may settle the terms, and the seats, once both players are known. */
  async join(
    tx: Transaction,
    match: Match,
    userId: string,
    arrange = (seated: Match) => seated,
  ): Promise<Match> {
    const seated = seatGuest(match, await playerById(tx.sql, userId), this.core.now());
    return this.sit(tx, userId, await this.store.save(tx, match, arrange(seated)));
  }

  async sit(tx: Transaction, userId: string, match: Match): Promise<Match> {
    await tx.sql
      .insertInto('seats')
      .values({ user_id: userId, slot: ONLINE_SLOT, match_id: match.id })
      .execute();
    await withdrawRematch(this.core, tx, userId);
    return match;
  }
}
