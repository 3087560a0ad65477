// A client may ask to hear only the move, whenever nothing else in a room has changed. This file defines that event, and
// makes the next state from it.
import { CHANCE, boardOf } from '../games/game';
import type { Game, Mover } from '../games/game';
import type { RoomState, WatchedState } from './room';

export interface Moved {
  roomId: string;
  /** The move applies only to the state whose version is one less. */
  version: number;
  move: unknown;
  /** In a game with secrets, this is what the move has brought to light. */
  shown?: unknown;
  turnLeft: number | null;
  /** These two are left out where a state has null and `{}`. */
  clocks?: Record<string, number>;
  away?: Record<string, number | null>;
  /** This is given only with the move that puts the game under way. */
  underway?: true;
}

export const turnName = ({ colors }: Game, mover: Mover): string =>
  mover === CHANCE ? 'chance' : colors[mover]!;

/** A state leaves its movers out while two seats simply alternate from the first. */
export const moversToSend = (movers: readonly Mover[], seatCount: number): readonly Mover[] | undefined =>
  seatCount === 2 && movers.every((mover, ply) => mover === ply % 2) ? undefined : movers;

export const moversIn = ({ movers, moves }: Pick<RoomState, 'movers' | 'moves'>): readonly Mover[] =>
  movers ?? moves.map((_, ply) => ply % 2);

/** Returns the state that the server would have sent in place of this move. */
export function stateAfter<State extends RoomState | WatchedState>(
  game: Game,
  state: State,
  { version, move, shown, turnLeft, clocks, away = {}, underway }: Moved,
): State {
  const before = state.position ?? state.board;
  const position = game.playOnView ? game.playOnView(before, move, shown) : game.play(before, move);
  return {
    ...state,
    version,
    board: boardOf(game, position),
    position: game.board && position,
    fen: game.fen?.(position),
    ply: state.ply + 1,
    moves: [...state.moves, move],
    movers: moversToSend([...moversIn(state), game.turn(before)], Object.keys(state.players).length),
    currentTurn: turnName(game, game.turn(position)),
    underway: underway ?? state.underway,
    turnLeft,
    clocks: clocks ?? null,
    away,
  };
}
