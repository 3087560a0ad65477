import type { GameType } from '../games';
import type { Coordinates, Level } from '../games/game';

export type RoomStatus = 'waiting' | 'playing' | 'finished';

/** `practice` is a game against the computer from an arbitrary board. It never scores. */
export type RoomKind = 'random' | 'private' | 'computer' | 'practice';

/**
 * `line` and `draw` come from the rules. `resign`, `clock` and `grace` name how the loser lost.
 * The rest have no winner: `aborted` before both sides moved, `abandoned` when nobody stayed,
 * and `cancelled` for a room that never got its second player.
 */
export type EndReason =
  'line' | 'draw' | 'resign' | 'clock' | 'grace' | 'aborted' | 'abandoned' | 'cancelled';

export interface Award {
  points: number;
  /** The win was past the daily limit, so it gave nothing. */
  limitReached: boolean;
  badges: string[];
}

/** A room as one of its players sees it. Maps are keyed by colour. */
export interface RoomState {
  roomId: string;
  gameType: GameType;
  kind: RoomKind;
  level: Level | null;
  status: RoomStatus;
  /** Rises with every change, so that a late message can be told from a new one. */
  version: number;
  board: unknown;
  ply: number;
  moves: readonly unknown[];
  currentTurn: string;
  players: Record<string, string | null>;
  /** Null for an empty seat or the computer, and empty for a deleted account. */
  names: Record<string, string | null>;
  myColor: string;
  yourColor: string;
  opponentId: string | null;
  opponentColor: string;
  winner: string | null;
  winnerColor: string | null;
  winningPositions: readonly Coordinates[];
  reason: EndReason | null;
  /** Whether both sides have moved. Only then do clocks and the grace run, and can a game score. */
  underway: boolean;
  /** Milliseconds left for each side, or null in a game with no clock. */
  clocks: Record<string, number> | null;
  /** Milliseconds until the side to move runs out of time, by clock or by move limit. */
  turnLeft: number | null;
  /** The players who are not connected, each with the milliseconds of grace left, or null before it runs. */
  away: Record<string, number | null>;
  /** What this player got, once the game is over. */
  award: Award | null;
}
