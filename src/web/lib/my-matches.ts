// The user's online matches, as any page may need to know them. `app/Live.tsx` keeps them current.
import type { RoomState } from '../../protocol/room';
import { openMatches } from './live';
import type { Received } from './live';
import { Store, useStore } from './store';

export { openMatches };
export type { Received };

export const matchPath = (id: string): string => `/match/${id}`;

/** The final states of games that have ended, until the user has seen them. */
export const unseenEndings = new Store<readonly RoomState[]>([]);

/** A live match needs its players at the board, so the server gives a player only one at a time. */
export const isLive = (state: RoomState): boolean => state.pace !== 'days';

const liveAmong = (matches: readonly Received[]): RoomState | undefined =>
  matches.map(({ state }) => state).find(isLive);

export const liveMatch = (): RoomState | undefined => liveAmong(openMatches.get());
export const useLiveMatch = (): RoomState | undefined => liveAmong(useStore(openMatches));

export const openMatch = (id: string): Received | undefined =>
  openMatches.get().find(({ state }) => state.roomId === id);

/** Records a state of one of the user's online matches. */
export function noteMatch(state: RoomState, at = performance.now()): void {
  const known = openMatch(state.roomId)?.state;
  // Messages can overtake each other.
  if (known && known.version > state.version) return;
  const isKept = (other: RoomState): boolean =>
    other.roomId !== state.roomId && !(state.status !== 'finished' && isLive(state) && isLive(other));
  const others = openMatches.get().filter((other) => isKept(other.state));
  const endings = unseenEndings.get().filter(isKept);
  if (state.status !== 'finished') {
    unseenEndings.set(endings);
    openMatches.set([...others, { state, at }]);
  } else if (known) {
    if (known.status === 'playing') unseenEndings.set([...endings, state]);
    openMatches.set(others);
  }
}
