// The server sends this site only the move, where that is all that has changed. This file makes the whole state from it,
// so that pages listen for states alone.
import { stateAfter } from '../../protocol/moved';
import type { Moved } from '../../protocol/moved';
import type { RoomState, WatchedState } from '../../protocol/room';
import { hasKit, loadKit, rulesOf } from '../boards';
import { requestUntilAnswered } from '../lib/requests';
import { onServerEvent, passOn } from '../lib/server-events';

/** The server sends a move only after the state that it applies to, so no earlier one is needed. */
let latest: RoomState | WatchedState | undefined;

function announce(state: RoomState | WatchedState): void {
  if (state.level) passOn('computer-state', state as RoomState);
  else passOn('game-state', state);
}

async function readWhole(roomId: string): Promise<void> {
  const isWatched = latest?.roomId === roomId && latest.myColor === null;
  const { state } = await (isWatched
    ? requestUntilAnswered('watch-room', { roomId })
    : requestUntilAnswered('get-room-state', { roomId, peek: true }));
  if (state && !(latest?.roomId === roomId && latest.version > state.version)) announce(state);
}

function hear(moved: Moved): void {
  const state = latest?.roomId === moved.roomId ? latest : undefined;
  if (state && state.version >= moved.version) return;
  const fillGap = (): void => void readWhole(moved.roomId);
  if (state && !hasKit(state.gameType)) loadKit(state.gameType).then(() => hear(moved), fillGap);
  else if (state?.version === moved.version - 1) announce(stateAfter(rulesOf(state.gameType), state, moved));
  else fillGap();
}

/** Listens until the function that it returns is called. */
export function hearMoves(): () => void {
  const stops = [
    onServerEvent('game-state', (state) => (latest = state)),
    onServerEvent('computer-state', (state) => (latest = state)),
    onServerEvent('moved', hear),
  ];
  return () => stops.forEach((stop) => stop());
}
