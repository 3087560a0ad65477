import type { GameType } from '../games';
import type { Coordinates, Level, Seat } from '../games/game';

export type RoomStatus = 'waiting' | 'playing' | 'finished';

/** `practice` is a game against the computer from a board that the player chose. It never scores. */
export type RoomKind = 'random' | 'private' | 'computer' | 'practice';

/**
 * `line` is a win by the game's rules and `draw` a draw by them. `agreement` is a draw too.
 * `resign`, `clock` and `grace` name how the loser lost.
 * The rest have no winner: `aborted` before both sides moved, `abandoned` when nobody stayed,
 * and `cancelled` for a room that never got its second player.
 */
export const END_REASONS = [
  'line',
  'draw',
  'agreement',
  'resign',
  'clock',
  'grace',
  'aborted',
  'abandoned',
  'cancelled',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface ShownRating {
  rating: number;
  provisional: boolean;
}

/** In seconds. */
export interface ClockChoice {
  initial: number;
  increment: number;
}

export interface Retry {
  roomId: string;
  ply: number;
}

export interface Award {
  points: number;
  /** The win was past the daily limit, so it gave nothing. */
  limitReached: boolean;
  /** The win came with help from the site's engines, so it gave nothing. */
  assisted?: true;
  badges: string[];
  /** The new rating, after a rated game. */
  rating?: ShownRating & { change: number };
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
  /** In a game whose position is more than its board: all of it that you may see. */
  position?: unknown;
  ply: number;
  moves: readonly unknown[];
  /** The seat that made each move, unless they simply alternate from the first. */
  movers?: readonly Seat[];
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
  /** Whether both sides have moved. Only then do clocks and the grace run. */
  underway: boolean;
  /** In a rated game whose deal is shown: leaving or never moving loses, even before it is underway. */
  binding?: true;
  /** In a computer game: the player has had help from the site's engines, so a win gives nothing. */
  assisted?: true;
  /** Milliseconds left for each side, or null in a game with no clock. */
  clocks: Record<string, number> | null;
  /** Milliseconds until the side to move runs out of time, by clock or by move limit. */
  turnLeft: number | null;
  /** The players who are not connected, each with the milliseconds of grace left, or null before it runs. */
  away: Record<string, number | null>;
  /** What this player got, once the game is over. */
  award: Award | null;
  rated: boolean;
  clock?: ClockChoice;
  /** In a rated game, as they stood when it began. */
  ratings?: Record<string, ShownRating | null>;
  /** In a rematch: the games between these two so far, this one included once it is over. */
  series?: { wins: Record<string, number>; draws: number };
  /** The colour whose offer of a draw stands. */
  drawOffer?: string;
  /** Milliseconds that the room has been waiting. */
  waited?: number;
  /** In a challenge, the only user who may join. */
  invitee?: string;
  /** In practice that began in another game: that game, and the moves made in it by then. */
  retryOf?: Retry;
  /** Only when a finished room is read: the user whose offer of a rematch stands. */
  rematchOfferedBy?: string;
  /** In a finished room: where its players went on to play again. */
  rematchId?: string;
}

type Own = 'myColor' | 'yourColor' | 'opponentId' | 'opponentColor' | 'award';

/** A room as someone without a seat sees it. */
export type WatchedState = Omit<RoomState, Own> & Record<Own, null>;
