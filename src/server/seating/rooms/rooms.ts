import type { GameType } from '../../../games';
import type { Options, Seat } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import { MOVE_LIMIT } from '../../../protocol/constants';
import type { DaysPerMove, Side } from '../../../protocol/constants';
import {
  areFriends,
  isAnyApart,
  lockUsers,
  mayMeet,
  personOf,
  relationBetween,
  roleIn,
  userById,
} from '../../people';
import type { Clock, Match, Matches, OpenMatch, Player } from '../../matches';
import {
  emptySeatIn,
  isAtBoard,
  isSitting,
  matchesOverDays,
  peopleIn,
  privateTerms,
  requireRoomForGame,
  takesInvites,
  termsOverDays,
} from '../../matches';
import type { Notifications } from '../../people';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { Refusal } from '../../platform/errors';
import { challengeOf } from './challenges';
import { seatFor, winsCarriedTo } from './line-up';

export interface RoomRequest {
  gameType: GameType;
  options?: Options;
  clock?: Clock;
  daysPerMove?: DaysPerMove;
  side?: Side;
  /** Makes the room a challenge: only this friend may join, and they are notified. */
  invitee?: string;
  /** Lists the room as an open table of this group. */
  groupId?: string;
}

const matchesRequest = ({ source, gameType, terms }: OpenMatch, request: RoomRequest): boolean =>
  source === 'private' &&
  gameType === request.gameType &&
  sameJson(terms.options, request.options) &&
  sameJson(terms.timeControl?.clock, request.clock) &&
  terms.daysPerMove === request.daysPerMove &&
  terms.groupId === request.groupId &&
  terms.invitee === request.invitee;

/** Opens and fills private rooms. One player opens a room, and the others join by its code. */
export class Rooms {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly notifications: Notifications,
  ) {}

  async create(tx: Transaction, userId: string, request: RoomRequest, start: unknown): Promise<Match> {
    const { invitee, daysPerMove, groupId } = request;
    if (groupId && !(await roleIn(tx.sql, groupId, userId))) throw new Refusal('forbidden');
    if (invitee) {
      lockUsers(tx, userId, invitee);
      // A friendship outlasts a pupil's move to another class, but cannot be used until they share one again.
      const isFriend = areFriends(await relationBetween(tx, userId, invitee));
      if (!isFriend || (await isAnyApart(tx, userId, [invitee]))) throw new Refusal('not_friends');
    }
    return daysPerMove
      ? this.createOverDays(tx, userId, request, start)
      : this.createLive(tx, userId, request, start);
  }

  private async createLive(
    tx: Transaction,
    userId: string,
    request: RoomRequest,
    start: unknown,
  ): Promise<Match> {
    const { seats } = this.matches;
    const { side, invitee } = request;
    const isWanted = (match: Match): boolean =>
      matchesRequest(match, request) &&
      (match.status === 'playing' || (match.terms.side ?? 'first') === (side ?? 'first'));
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    // If two friends challenge each other to the same game, the second challenge accepts the first.
    const theirs = invitee ? (await seats.hold(tx, invitee)).match : null;
    if (theirs?.status === 'waiting' && matchesRequest(theirs, { ...request, invitee: userId }))
      return this.seat(tx, theirs, player, start);
    return this.open(tx, player, request);
  }

  /** Each invite is a room of its own, since the last may have been sent to someone else. A challenge is made once. */
  private async createOverDays(
    tx: Transaction,
    userId: string,
    request: RoomRequest,
    start: unknown,
  ): Promise<Match> {
    const { seats, store } = this.matches;
    const { invitee } = request;
    const challengeAmong = (open: OpenMatch[], to: string): OpenMatch | undefined =>
      open.find((each) => each.status === 'waiting' && matchesRequest(each, { ...request, invitee: to }));
    const player = await seats.lockPlayer(tx, userId);
    const open = await matchesOverDays(tx, userId);
    const own = invitee && challengeAmong(open, invitee);
    if (own) return store.lock(tx, own.id);
    requireRoomForGame(open);
    const theirs = invitee && challengeAmong(await matchesOverDays(tx, invitee), userId);
    const room = theirs ? await store.lock(tx, theirs.id) : null;
    if (room?.status === 'waiting') return this.seat(tx, room, player, start);
    // This room is dealt at once, so that its host can make the first move.
    return this.open(tx, player, request, start);
  }

  private async open(tx: Transaction, host: Player, request: RoomRequest, start?: unknown): Promise<Match> {
    const { gameType, options, clock, daysPerMove, side, invitee, groupId } = request;
    const time = daysPerMove ? termsOverDays(daysPerMove) : { timeControl: { firstMove: MOVE_LIMIT, clock } };
    const terms = { rated: false, ...time, options, side, invitee, groupId };
    const room = await this.matches.starter.openRoom(tx, host, { gameType, source: 'private', terms, start });
    if (invitee) await this.sendChallenge(tx, room, host.id, invitee);
    return room;
  }

  private async sendChallenge(tx: Transaction, room: Match, userId: string, invitee: string): Promise<void> {
    const { id: roomId, gameType, terms } = room;
    const challenge = challengeOf(room, personOf(userId, await userById(tx.sql, userId)));
    tx.afterCommit(() => this.core.hub.tell(invitee, 'challenged', challenge));
    for (const feature of this.core.features) feature.onChallenged?.(tx, invitee, roomId);
    const language = terms.options?.language;
    const about = { userId, gameType, ...(language && { language }), roomId };
    await this.notifications.add(tx, invitee, 'challenge', about);
  }

  /** If the room turns out to be closed, the refusal rolls everything back and the player keeps what they had. */
  async join(tx: Transaction, userId: string, { id: roomId, pace }: Match, start: unknown): Promise<Match> {
    const { seats, store } = this.matches;
    const { player, kept } =
      pace === 'days'
        ? { player: await seats.lockPlayer(tx, userId), kept: undefined }
        : await seats.keepOrVacate(tx, userId, (match) => match.id === roomId);
    if (kept) return kept;
    const room = await store.lock(tx, roomId);
    const [host] = room.players;
    if (room.status === 'finished') throw new Refusal('room_finished');
    if (isSitting(room, userId)) return room;
    if (room.status === 'playing' || (room.terms.invitee ?? userId) !== userId)
      throw new Refusal('room_full');
    if (!takesInvites(room) || !host || room.terms.removed?.includes(userId))
      throw new Refusal('room_not_found');
    for (const seated of peopleIn(room))
      if (!(await mayMeet(tx, userId, seated.userId))) throw new Refusal('room_not_found');
    if (pace === 'days') requireRoomForGame(await matchesOverDays(tx, userId));

    const isHostAway =
      pace === 'days' ? !(await isAtBoard(tx, host.id, roomId)) : room.timing.awaySince[0] !== null;
    if (isHostAway)
      await this.notifications.add(tx, host.id, 'guestArrived', { userId, gameType: room.gameType, roomId });
    return this.seat(tx, room, player, start);
  }

  private async seat(tx: Transaction, room: Match, joiner: Player, start: unknown): Promise<Match> {
    if (room.terms.invitee) await this.notifications.markChallengeRead(tx, joiner.id, room.id);
    const players = room.players.with(seatFor(room, joiner.id), joiner);
    return this.fill(tx, room, { players, bots: room.bots }, start);
  }

  /** The match begins when its last seat is taken. */
  fill(
    tx: Transaction,
    room: Match,
    seated: Pick<Match, 'players' | 'bots'>,
    start: unknown,
  ): Promise<Match> {
    const { starter } = this.matches;
    const { players, bots } = seated;
    if (emptySeatIn(seated) !== null) return starter.fillRoom(tx, room, players);

    const hostSeat = this.hostSeatIn(room);
    // The whole table rotates to put the host in their seat, so that everyone keeps their neighbours.
    const rotated = <T>(list: readonly T[]): T[] => list.map((_, seat) => list.at(seat - hostSeat)!);
    const { rematchOf, series } = room.terms;
    const setup = {
      gameType: room.gameType,
      terms: {
        ...privateTerms(room.terms),
        rematchOf,
        series: series && { ...series, wins: rotated(winsCarriedTo(room, players)) },
      },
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
