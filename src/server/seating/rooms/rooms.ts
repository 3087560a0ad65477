import type { GameType } from '../../../games';
import type { Options, Seat } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import { MOVE_LIMIT } from '../../../protocol/constants';
import type { Side } from '../../../protocol/constants';
import { areFriends, lockUsers, mayMeet, personOf, relationBetween, userById } from '../../people';
import type { Clock, Match, Matches, Player } from '../../matches';
import { emptySeatIn, peopleIn, privateTerms, takesInvites } from '../../matches';
import type { Notifications } from '../../people';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { Refusal } from '../../platform/errors';
import { challengeOf } from './challenges';

export interface RoomRequest {
  gameType: GameType;
  options?: Options;
  clock?: Clock;
  side?: Side;
  /** Makes the room a challenge: only this friend may join, and they are notified. */
  invitee?: string;
}

const matchesRequest = ({ source, gameType, terms }: Match, request: RoomRequest): boolean =>
  source === 'private' &&
  gameType === request.gameType &&
  sameJson(terms.options, request.options) &&
  sameJson(terms.timeControl?.clock, request.clock) &&
  terms.invitee === request.invitee;

/** Opens and fills private rooms. One player opens a room, and the others join by its code. */
export class Rooms {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly notifications: Notifications,
  ) {}

  async create(tx: Transaction, userId: string, request: RoomRequest, start: unknown): Promise<Match> {
    const { seats, starter } = this.matches;
    const { gameType, options, clock, side, invitee } = request;
    if (invitee) {
      lockUsers(tx, userId, invitee);
      if (!areFriends(await relationBetween(tx, userId, invitee))) throw new Refusal('not_friends');
    }
    const isWanted = (match: Match): boolean =>
      matchesRequest(match, request) &&
      (match.status === 'playing' || (match.terms.side ?? 'first') === (side ?? 'first'));
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    // If two friends challenge each other to the same game, the second challenge accepts the first.
    const theirs = invitee ? (await seats.hold(tx, invitee)).match : null;
    if (theirs?.status === 'waiting' && matchesRequest(theirs, { ...request, invitee: userId }))
      return this.seat(tx, theirs, player, start);

    const terms = { rated: false, timeControl: { firstMove: MOVE_LIMIT, clock }, options, side, invitee };
    const room = await starter.openRoom(tx, player, { gameType, source: 'private', terms });
    if (invitee) await this.sendChallenge(tx, room, userId, invitee);
    return room;
  }

  private async sendChallenge(tx: Transaction, room: Match, userId: string, invitee: string): Promise<void> {
    const { id: roomId, gameType, terms } = room;
    const challenge = challengeOf(room, personOf(userId, await userById(tx.sql, userId)));
    tx.afterCommit(() => this.core.hub.tell(invitee, 'challenged', challenge));
    await this.notifications.add(tx, invitee, 'challenge', { userId, gameType, ...terms.options, roomId });
  }

  /** If the room turns out to be closed, the refusal rolls everything back and the player keeps what they had. */
  async join(tx: Transaction, userId: string, roomId: string, start: unknown): Promise<Match> {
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
    if (!takesInvites(room) || !host) throw new Refusal('room_not_found');
    for (const seated of peopleIn(room))
      if (!(await mayMeet(tx, userId, seated.userId))) throw new Refusal('room_not_found');

    if (room.timing.awaySince[0] !== null)
      await this.notifications.add(tx, host.id, 'guestArrived', { userId, gameType: room.gameType, roomId });
    return this.seat(tx, room, player, start);
  }

  /** The match begins when its last seat is taken. */
  private async seat(tx: Transaction, room: Match, joiner: Player, start: unknown): Promise<Match> {
    const { starter } = this.matches;
    const { gameType, bots } = room;
    const players = room.players.with(emptySeatIn(room)!, joiner);
    if (emptySeatIn({ players, bots }) !== null) return starter.fillRoom(tx, room, players);

    if (room.terms.invitee) await this.notifications.markChallengeRead(tx, joiner.id, room.id);
    const hostSeat = this.hostSeatIn(room);
    // The whole table rotates to put the host in their seat, so that everyone keeps their neighbours.
    const rotated = <T>(list: readonly T[]): T[] => list.map((_, seat) => list.at(seat - hostSeat)!);
    const setup = {
      gameType,
      terms: privateTerms(room.terms),
      players: rotated(players),
      bots: rotated(bots),
      start,
    };
    return starter.startMatch(tx, { ...setup, source: 'private' }, room);
  }

  private hostSeatIn({ terms: { side }, players }: Match): Seat {
    if (side === 'random') return Math.floor(this.core.random() * players.length);
    return side === 'second' ? 1 : 0;
  }
}
