import { CHANCE } from '../../games/game';
import { MINUTE } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { Refusal } from '../platform/errors';
import type { Charge, Limit } from '../platform/throttle';
import { isAnyApart, userById } from '../people';
import { idsNamedIn, isOnline } from './match';
import type { Match } from './match';
import type { MatchStore } from './store';
import { isSitting } from './table';

const PER_USER: Limit = { name: 'room-miss-user', max: 20, windowMs: MINUTE };
const PER_ADDRESS: Limit = { name: 'room-miss-address', max: 100, windowMs: MINUTE };

/** The longest game of chess takes a fifth of a second to write out. The limit is by address, since guests cost nothing to make. */
const LONG_REPLAYS: Limit = { name: 'long-replay', max: 10, windowMs: MINUTE };
const LONG_GAME = 300;

export interface Asker {
  userId: string | null;
  address: string;
}

export function requireMatch(match: Match | null): Match {
  if (!match) throw new Refusal('room_not_found');
  return match;
}

/** Every request for a room by its id comes through here. Failures share one limit, so that codes cannot be guessed. */
export class LookUps {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
  ) {}

  /** Finds a match in which the asker has a seat. */
  async own(asker: Asker, roomId: string): Promise<Match | null> {
    return this.reveal(asker, await this.store.read(roomId), false);
  }

  /** Returns this server's copy of a match in which the user has a seat, if it has one. The copy may be stale. */
  ownInMemory(userId: string, roomId: string): Match | undefined {
    const match = this.store.cached(roomId);
    return match && isSitting(match, userId) ? match : undefined;
  }

  /** Finds any online match. */
  async any(asker: Asker, roomId: string): Promise<Match | null> {
    const match = await this.store.read(roomId);
    return this.reveal(asker, match, match !== null && isOnline(match));
  }

  /** Finds any online match, without reading again a room that this server knows to be waiting. */
  async joinable(asker: Asker, roomId: string): Promise<Match | null> {
    const cached = this.store.cached(roomId);
    return cached?.status === 'waiting' ? this.reveal(asker, cached, true) : this.any(asker, roomId);
  }

  /** Finds any online match, or any match that is over. */
  async replayable(asker: Asker, roomId: string): Promise<Match | null> {
    const match = await this.store.read(roomId);
    return this.reveal(asker, match, match !== null && (isOnline(match) || match.status === 'finished'));
  }

  /** Call this before any work that plays a match through from its start. It refuses too many long ones. */
  async beforeReplaying(
    { address }: Pick<Asker, 'address'>,
    { movers }: Pick<Match, 'movers'>,
  ): Promise<void> {
    // A roll costs next to nothing to replay.
    const length = movers.filter((mover) => mover !== CHANCE).length;
    if (length > LONG_GAME) await this.core.throttle.take([LONG_REPLAYS, address]);
  }

  private async reveal(
    { userId, address }: Asker,
    match: Match | null,
    isPublic: boolean,
  ): Promise<Match | null> {
    // A player's own room is never throttled, or a classmate who guesses codes could cost them their game.
    if (match && userId && isSitting(match, userId)) return match;
    // This is decided first, or many good look-ups at once would each hold a charge while they waited, and reach the limit.
    const isShown = match !== null && isPublic && (await this.mayOpen(userId, match));
    const charges: Charge[] = [[PER_ADDRESS, address]];
    if (userId) charges.push([PER_USER, userId]);
    await this.core.throttle.take(...charges);
    if (!isShown) return null;
    await this.core.throttle.giveBack(...charges);
    return match;
  }

  /** To a stranger, a pupil's match does not exist. An admin may replay it once it is over, to judge a report. */
  private async mayOpen(userId: string | null, match: Match): Promise<boolean> {
    const { db } = this.core;
    if (!(await isAnyApart(db, userId, idsNamedIn(match)))) return true;
    return userId !== null && match.status === 'finished' && (await userById(db.read, userId)).is_admin === 1;
  }
}
