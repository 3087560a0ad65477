import { MINUTE } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { Refusal } from '../platform/errors';
import type { Charge, Limit } from '../platform/throttle';
import { hasSeat, isOnline } from './match';
import type { Match } from './match';
import type { MatchStore } from './store';

const PER_USER: Limit = { name: 'room-miss-user', max: 20, windowMs: MINUTE };
const PER_ADDRESS: Limit = { name: 'room-miss-address', max: 100, windowMs: MINUTE };

/** By address, since guests cost nothing to make. The longest game of chess takes a fifth of a second to write out. */
const LONG_REPLAYS: Limit = { name: 'long-replay', max: 10, windowMs: MINUTE };
const LONG_GAME = 300;

export interface Seeker {
  userId: string | null;
  address: string;
}

export function found(match: Match | null): Match {
  if (!match) throw new Refusal('room_not_found');
  return match;
}

/** Every way of asking for a room by its id, behind one throttle on failures, so that codes cannot be guessed. */
export class LookUps {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
  ) {}

  /** A match the seeker has a seat in. */
  async own(seeker: Seeker, roomId: string, { mayBeStale = false } = {}): Promise<Match | null> {
    const match = (mayBeStale && this.store.cached(roomId)) || (await this.store.read(roomId));
    return this.reveal(seeker, match, false);
  }

  /** Any online match. */
  async any(seeker: Seeker, roomId: string): Promise<Match | null> {
    const match = await this.store.read(roomId);
    return this.reveal(seeker, match, match !== null && isOnline(match));
  }

  /** As `any`, but a room that this server knows to be waiting is not read again. */
  async joinable(seeker: Seeker, roomId: string): Promise<Match | null> {
    const cached = this.store.cached(roomId);
    return cached?.status === 'waiting' ? this.reveal(seeker, cached, true) : this.any(seeker, roomId);
  }

  /** Any online match, or any that is over. */
  async replayable(seeker: Seeker, roomId: string): Promise<Match | null> {
    const match = await this.store.read(roomId);
    return this.reveal(seeker, match, match !== null && (isOnline(match) || match.status === 'finished'));
  }

  /** Comes before any work that plays a match through from its start. */
  async beforeReplaying(
    { address }: Pick<Seeker, 'address'>,
    { moves }: Pick<Match, 'moves'>,
  ): Promise<void> {
    if (moves.length > LONG_GAME) await this.core.throttle.take([LONG_REPLAYS, address]);
  }

  private async reveal(
    { userId, address }: Seeker,
    match: Match | null,
    isPublic: boolean,
  ): Promise<Match | null> {
    // Your own room is never throttled: a classmate's guessing must not cost you your game.
    if (match && userId && hasSeat(match, userId)) return match;
    const charges: Charge[] = [[PER_ADDRESS, address]];
    if (userId) charges.push([PER_USER, userId]);
    await this.core.throttle.take(...charges);
    if (!isPublic) return null;
    await this.core.throttle.giveBack(...charges);
    return match;
  }
}
