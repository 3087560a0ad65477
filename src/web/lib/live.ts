// What the server pushes to a signed-in user on any page.
import type { RoomState } from '../../protocol/room';
import { Store } from './store';

/** A state, and when it arrived on the `performance.now()` clock: its times count down from then. */
export interface Received {
  state: RoomState;
  at: number;
}

export const received = (state: RoomState): Received => ({ state, at: performance.now() });

/** Messages can overtake each other, so one about the same room counts only if it is not older. */
export const newer = (known: Received | null, next: Received): Received =>
  known?.state.roomId === next.state.roomId && known.state.version > next.state.version ? known : next;

/** The user's online room, waiting or playing. */
export const myRoom = new Store<Received | null>(null);

/** The final state of the user's last online game, until they have seen it. */
export const unseenEnding = new Store<RoomState | null>(null);

export const hasUnread = new Store(false);

/** The part of the open page that lists challenges, if it has one. */
export const challengePlace = new Store<HTMLElement | null>(null);
