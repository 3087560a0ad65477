import { MOST_NEXT_UP } from '../../../protocol/constants';
import {
  emptySeatIn,
  isConnected,
  isSitting,
  isTable,
  peopleIn,
  privateTerms,
  seriesOf,
  tellOfRematch,
} from '../../matches';
import type { Match, Matches } from '../../matches';
import { mayMeet } from '../../people';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import type { Transaction } from '../../storage/database';
import { lineUpAfter } from './line-up';
import type { Rooms } from './rooms';

/** Two players agree on a rematch between them. Anything else needs a room, in which the next game's players gather. */
export const needsNextRoom = (last: Match): boolean => isTable(last) || Boolean(last.timing.nextUp?.length);

const withQueue = (match: Match, nextUp: string[]): Match => ({
  ...match,
  timing: { ...match.timing, nextUp },
});

/** Keeps the queue of watchers who want to play next, and opens the room for the next game. */
export class NextGame {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly rooms: Rooms,
  ) {}

  /** Only a private room has a queue, since its players chose who was given its link. */
  async joinQueue(tx: Transaction, userId: string, roomId: string): Promise<void> {
    const { store } = this.matches;
    const match = await store.lock(tx, roomId);
    const { nextUp = [] } = match.timing;
    if (nextUp.includes(userId)) return;
    if (match.status === 'finished') throw new Refusal('room_finished');
    const hasQueue = match.source === 'private' && match.pace === 'live';
    if (match.status !== 'playing' || !hasQueue || isSitting(match, userId))
      throw new Refusal('invalid_move');
    // Someone who is not welcome gets the answer that a full queue gives, and so learns of no block.
    if (nextUp.length >= MOST_NEXT_UP || match.terms.removed?.includes(userId))
      throw new Refusal('room_full');
    for (const seated of peopleIn(match))
      if (!(await mayMeet(tx, userId, seated.userId))) throw new Refusal('room_full');
    await store.save(tx, match, withQueue(match, [...nextUp, userId]));
  }

  async leaveQueue(userId: string, roomId: string): Promise<void> {
    await this.matches.store.change(roomId, (match) => {
      const { nextUp = [] } = match.timing;
      return nextUp.includes(userId)
        ? withQueue(
            match,
            nextUp.filter((id) => id !== userId),
          )
        : match;
    });
  }

  /** The first to ask opens the next room, and the others join it. */
  async takeSeat(tx: Transaction, userId: string, lastId: string, start: unknown): Promise<Match | 'queued'> {
    const { seats, store } = this.matches;
    const { player, match: own } = await seats.hold(tx, userId);
    if (!player) throw new Refusal('unauthorized');
    if (own?.terms.rematchOf === lastId) return own;
    const last = await store.lock(tx, lastId);
    if (last.status !== 'finished') throw new Refusal('already_in_game');
    const next = last.timing.rematchId ? await store.lock(tx, last.timing.rematchId) : null;
    if (next?.timing.nextUp?.includes(userId) && next.status !== 'finished') return 'queued';
    if (next && next.reason !== 'cancelled') return this.rooms.join(tx, userId, next, start);

    const waiting = [];
    for (const id of last.timing.nextUp ?? []) if (await isConnected(tx, id)) waiting.push(id);
    const lineUp = lineUpAfter(last, waiting);
    const ownSeat = lineUp.places.findIndex((place) => place.userId === userId);
    if (ownSeat < 0) return 'queued';
    await seats.keepOrVacate(tx, userId);
    // A room's host has its first seat, so the table turns to put the asker there.
    const places = [...lineUp.places.slice(ownSeat), ...lineUp.places.slice(0, ownSeat)];
    const room = await this.matches.starter.openRoom(tx, player, {
      gameType: last.gameType,
      source: 'private',
      bots: places.map(({ bot }) => bot),
      nextUp: lineUp.queue,
      terms: {
        ...privateTerms(last.terms),
        invitee: undefined,
        side: 'second',
        rematchOf: last.id,
        series: { wins: places.map(({ wins }) => wins), draws: seriesOf(last).draws },
        expected: places.map(({ userId: id, wins }) => ({ userId: id, wins })),
      },
    });
    await store.save(tx, last, { ...last, timing: { ...last.timing, rematchId: room.id } });
    const others = [...places.slice(1).flatMap((place) => place.userId ?? []), ...lineUp.queue];
    tellOfRematch(this.core, tx, last.id, others, userId);
    return emptySeatIn(room) === null ? this.rooms.fill(tx, room, room, start) : room;
  }
}
