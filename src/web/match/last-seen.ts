// The browser remembers how each computer game on the server last stood, so that it can be carried on offline even
// after a reload.
import { GAME_TYPES } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { RoomState } from '../../protocol/room';
import { currentUser } from '../lib/session';
import { saved } from '../lib/storage';

export interface LastSeen {
  state: RoomState;
  /** A game with secrets lists the positions that were shown, with the latest last. */
  positions: unknown[];
}

/** Nobody else who uses this browser is shown the game. */
export function lastSeen(gameType: GameType): LastSeen | null {
  const seen = saved.getJson(`lastSeen:${gameType}`) as LastSeen | null;
  return seen && seen.state.players[seen.state.myColor] === currentUser.get()?.id ? seen : null;
}

export const lastSeenRoom = (roomId: string): RoomState | undefined =>
  GAME_TYPES.map((type) => lastSeen(type)?.state).find((state) => state?.roomId === roomId);

export const forgetSeen = (gameType: GameType): void => saved.remove(`lastSeen:${gameType}`);

/** The states hold the player's name, so they go when the player logs out. */
export const forgetAllSeen = (): void => GAME_TYPES.forEach(forgetSeen);

export function noteSeen(state: RoomState, hasSecrets: boolean): void {
  const { gameType, roomId, status, ply, board, position = board } = state;
  const before = lastSeen(gameType);
  const isSameGame = before?.state.roomId === roomId;
  if (status === 'finished') {
    if (isSameGame) forgetSeen(gameType);
    return;
  }
  const earlier = isSameGame ? before.positions.slice(0, before.state.ply === ply ? -1 : undefined) : [];
  const positions = hasSecrets ? [...earlier, position] : [];
  saved.set(`lastSeen:${gameType}`, JSON.stringify({ state, positions } satisfies LastSeen));
}
