// What the frame and the open page tell each other.
import type { RoomState } from '../../protocol/room';
import { Store } from './store';

/** A state, and when it arrived on the `performance.now()` clock: its times count down from then. */
export interface Received<State = RoomState> {
  state: State;
  at: number;
}

/** This is the user's live match, while it waits or is played. `my-matches.ts` has the rest, which the frame does not load. */
export const liveRoom = new Store<Received | undefined>(undefined);

/** This counts the games over days in which it is the user's turn. */
export const turnsWaiting = new Store(0);

export const hasUnread = new Store(false);

/** The part of the open page that lists challenges, if it has one. */
export const challengePlace = new Store<HTMLElement | null>(null);

/** A match's address does not name its game, so its page names the route whose title and strings the frame should use. */
export const matchRoutePath = new Store<string | null>(null);
