import type { GameType } from '../../games';
import type { Options } from '../../games/game';
import { sameJson } from '../../games/moves';
import { MOVE_LIMIT } from '../../protocol/constants';
import type { Side } from '../../protocol/constants';
import { challengeOf } from '../friends/challenges';
import { areFriends, isBlocked, relationBetween } from '../friends/relations';
import type { Matches } from '../matches';
import type { Clock, Match, Player } from '../matches/match';
import { privateTerms, takesInvites } from '../matches/searches';
import type { Notifications } from '../notifications/notifications';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { personOf } from '../users/names';
import { lockUsers, userById } from '../users/users';

export interface Wish {
  gameType: GameType;
  options?: Options;
  clock?: Clock;
  side?: Side;
  /** Makes it a challenge: only this friend may join, and they are told. */
  invitee?: string;
}

const isFor = ({ source, gameType, terms }: Match, wish: Wish): boolean =>
  source === 'private' &&
  gameType === wish.gameType &&
  sameJson(terms.options, wish.options) &&
  sameJson(terms.timeControl?.clock, wish.clock) &&
  terms.invitee === wish.invitee;

/** Private rooms, which are opened by one player and joined by their code. */
export class Rooms {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly notifications: Notifications,
  ) {}

  async create(tx: Transaction, userId: string, wish: Wish): Promise<Match> {
    const { seats, starter } = this.matches;
    const { gameType, options, clock, side, invitee } = wish;
    if (invitee) {
      lockUsers(tx, userId, invitee);
      if (!areFriends(await relationBetween(tx, userId, invitee))) throw new Refusal('not_friends');
    }
    const isWanted = (match: Match): boolean =>
      isFor(match, wish) &&
      (match.status === 'playing' || (match.terms.side ?? 'first') === (side ?? 'first'));
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    // Friends who challenge each other want the same game.
    const theirs = invitee ? (await seats.hold(tx, invitee)).match : null;
    if (theirs?.status === 'waiting' && isFor(theirs, { ...wish, invitee: userId }))
      return this.begin(tx, theirs, player);

    const terms = { rated: false, timeControl: { firstMove: MOVE_LIMIT, clock }, options, side, invitee };
    const room = await starter.openRoom(tx, player, { gameType, source: 'private', terms });
    if (invitee) await this.tellOfChallenge(tx, room, userId, invitee);
    return room;
  }

  private async tellOfChallenge(
    tx: Transaction,
    room: Match,
    userId: string,
    invitee: string,
  ): Promise<void> {
    const { id: roomId, gameType, terms } = room;
    const challenge = challengeOf(room, personOf(userId, await userById(tx.sql, userId)));
    tx.afterCommit(() => this.core.hub.tell(invitee, 'challenged', challenge));
    await this.notifications.add(tx, invitee, 'challenge', { userId, gameType, ...terms.options, roomId });
  }

  /** If the room turns out to be closed, the refusal rolls everything back and the player keeps what they had. */
  async join(tx: Transaction, userId: string, roomId: string): Promise<Match> {
    const { player, kept } = await this.matches.seats.keepOrVacate(
      tx,
      userId,
      (match) => match.id === roomId,
    );
    if (kept) return kept;
    const room = await this.matches.store.lock(tx, roomId);
    const [host] = room.players;
    if (room.status === 'finished') throw new Refusal('room_finished');
    if (room.status === 'playing' || (room.terms.invitee ?? userId) !== userId)
      throw new Refusal('room_full');
    if (!takesInvites(room) || !host || isBlocked(await relationBetween(tx, userId, host.id)))
      throw new Refusal('room_not_found');

    if (room.timing.awaySince[0] !== null)
      await this.notifications.add(tx, host.id, 'guestArrived', { userId, gameType: room.gameType, roomId });
    return this.begin(tx, room, player);
  }

  private async begin(tx: Transaction, room: Match, joiner: Player): Promise<Match> {
    const [host] = room.players;
    const { side } = room.terms;
    const hostStarts = side === 'random' ? this.core.random() < 0.5 : side !== 'second';
    const terms = privateTerms(room.terms);
    if (room.terms.invitee) await this.notifications.markChallengeRead(tx, joiner.id, room.id);
    const players = hostStarts ? ([host, joiner] as const) : ([joiner, host] as const);
    return this.matches.starter.startMatch(
      tx,
      { gameType: room.gameType, source: 'private', terms, players },
      room,
    );
  }
}
