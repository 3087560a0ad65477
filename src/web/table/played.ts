import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import type { RoomState } from '../../protocol/room';

/** With the position that it began from, unless that is the game's usual one or a secret. */
export type PlayedFrom = Played & { start?: unknown };

/** Puts back what a state leaves out to stay small. */
export const playedOf = ({
  startPosition: start,
  board,
  position = board,
  moves,
  movers = moves.map((_, ply): Seat => (ply % 2 === 0 ? 0 : 1)),
}: Pick<RoomState, 'startPosition' | 'board' | 'position' | 'moves' | 'movers'>): PlayedFrom => ({
  start,
  position,
  moves,
  movers,
});

export const seatWith = (gameType: GameType, color: string): Seat => catalog[gameType].colors.indexOf(color);

/** Whether a game against the computer is on and its player has moved, so that starting another would abandon it. */
export const isUnfinished = (
  state: RoomState | null | undefined,
): state is RoomState & { status: 'playing' } =>
  state?.status === 'playing' && playedOf(state).movers.includes(seatWith(state.gameType, state.myColor));

/** For the player whose state it is. Null if the match ended with no result. */
export function resultOf({ winnerColor, myColor, reason }: RoomState): 'win' | 'loss' | 'draw' | null {
  if (winnerColor !== null) return winnerColor === myColor ? 'win' : 'loss';
  return reason === 'draw' || reason === 'agreement' ? 'draw' : null;
}
