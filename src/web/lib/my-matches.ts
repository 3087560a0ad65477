// These are the user's online matches, as any page may need to know them. `app/Live.tsx` keeps them current.
import type { RoomState } from '../../protocol/room';
import { liveRoom } from './live';
import type { Received } from './live';
import { Store, useStore } from './store';

export { liveRoom };
export type { Received };

export const matchPath = (id: string): string => `/match/${id}`;

/** This is the final state of a live game that has ended, until the user has seen it. */
export const unseenEnding = new Store<RoomState | undefined>(undefined);

/** These are the matches over days that this tab's socket may have open on the server. */
export const openedBoards = new Store<readonly string[]>([]);

/** A live match needs its players at the board, so the server gives a player only one at a time. */
export const isLive = (state: RoomState): boolean => state.pace !== 'days';

export const liveMatch = (): RoomState | undefined => liveRoom.get()?.state;
export const useLiveMatch = (): RoomState | undefined => useStore(liveRoom)?.state;

export const liveRoomWithId = (id: string): Received | undefined =>
  liveMatch()?.roomId === id ? liveRoom.get() : undefined;

/** Records a state of one of the user's online matches. */
export function noteMatch(state: RoomState, at = performance.now()): void {
  const known = liveRoomWithId(state.roomId)?.state;
  // Messages can overtake each other.
  if (known && known.version > state.version) return;
  if (!isLive(state)) {
    if (known) liveRoom.set(undefined);
    if (!openedBoards.get().includes(state.roomId)) openedBoards.set([...openedBoards.get(), state.roomId]);
  } else if (state.status !== 'finished') {
    unseenEnding.set(undefined);
    liveRoom.set({ state, at });
  } else if (known) {
    if (known.status === 'playing') unseenEnding.set(state);
    liveRoom.set(undefined);
  }
}
