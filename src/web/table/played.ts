import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import { moversIn } from '../../protocol/moved';
import type { RoomState } from '../../protocol/room';

/** A game so far, with the position that it began from, unless that is the game's usual one or a secret. */
export type PlayedFrom = Played & { start?: unknown };

/** Puts back what a state leaves out to stay small. */
export const playedOf = ({
  startPosition: start,
  board,
  position = board,
  moves,
  movers,
}: Pick<RoomState, 'startPosition' | 'board' | 'position' | 'moves' | 'movers'>): PlayedFrom => ({
  start,
  position,
  moves,
  movers: moversIn({ moves, movers }),
});

export const seatWith = (gameType: GameType, color: string): Seat => catalog[gameType].colors.indexOf(color);

/** Whether a game against the computer is on and its player has moved, so that starting another would abandon it. */
export const isUnfinished = (
  state: RoomState | null | undefined,
): state is RoomState & { status: 'playing' } =>
  state?.status === 'playing' && playedOf(state).movers.includes(seatWith(state.gameType, state.myColor));

/** Lists the colours in first place. It is empty after a draw, and with no result. */
export function winnersOf({ winnerColor, places }: Pick<RoomState, 'winnerColor' | 'places'>): string[] {
  if (winnerColor === null) return [];
  return places ? Object.keys(places).filter((color) => places[color] === 1) : [winnerColor];
}

/** The result is that of the player whose state it is, and null if the match ended without one. */
export function resultOf(state: RoomState): 'win' | 'loss' | 'draw' | null {
  if (state.winnerColor !== null) return winnersOf(state).includes(state.myColor) ? 'win' : 'loss';
  return state.reason === 'draw' || state.reason === 'agreement' ? 'draw' : null;
}

/** Lists the colours that are in play, by seat. */
export const colorsIn = ({ names }: Pick<RoomState, 'names'>): string[] => Object.keys(names);

export const hasTwoSeats = (match: Pick<RoomState, 'names'>): boolean => colorsIn(match).length === 2;

/** Lists the colours of every seat but the player's own. */
export const otherColors = (state: RoomState): string[] =>
  colorsIn(state).filter((color) => color !== state.myColor);

/** The host of an invite over days may move before the game has begun. */
export const isOwnTurn = (state: RoomState): boolean =>
  state.takesFirstMove ?? (state.status === 'playing' && state.currentTurn === state.myColor);
