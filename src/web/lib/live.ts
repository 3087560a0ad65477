// What the frame and the open page tell each other.
import type { RoomState } from '../../protocol/room';
import { Store } from './store';

/** A state, and when it arrived on the `performance.now()` clock: its times count down from then. */
export interface Received<State = RoomState> {
  state: State;
  at: number;
}

/** The user's online matches that are waiting or being played. `my-matches.ts` has the rest, which the frame does not load. */
export const openMatches = new Store<readonly Received[]>([]);

export const hasUnread = new Store(false);

/** The part of the open page that lists challenges, if it has one. */
export const challengePlace = new Store<HTMLElement | null>(null);

/** A match's address does not name its game, so its page names the route whose title and strings the frame should use. */
export const matchRoutePath = new Store<string | null>(null);
