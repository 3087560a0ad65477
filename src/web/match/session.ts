// A session is one match, as the play screen sees it. The screen does not know where the rules are applied.
import type { RoomState } from '../../protocol/room';
import type { EngineRefusal } from '../lib/engine-lock';
import type { Received } from '../lib/my-matches';
import type { Failure } from '../lib/requests';
import type { Store } from '../lib/store';

/** Every back end describes its match as the server does. */
export interface MatchState extends RoomState {
  /** It is set where all the players share this device. `myColor` is then whoever is to move. */
  sharedDevice?: {
    wins: readonly number[];
    /** This seat is to move, but its hand is hidden until `showHand` is called. */
    passTo?: number;
  };
  /** The computer plays in this browser. The server never hears of the match, so it has no points and no replay. */
  isOffline?: true;
}

export function modeOf({ level, sharedDevice }: MatchState): 'local' | 'computer' | 'online' {
  if (sharedDevice) return 'local';
  return level ? 'computer' : 'online';
}

/** Who has offered a rematch, as of a time on the `performance.now()` clock. Null is an offer that has ended. */
export interface RematchOffer {
  by: string | null | undefined;
  at: number;
  isGone?: true;
}

export interface SessionView {
  /** It is missing until the match has been read or dealt. */
  match?: Received<MatchState>;
  /** Why the match could not be read. After `unavailable` the session asks again by itself. */
  refusal?: Failure['error'] | EngineRefusal['code'];
  /** The match that has taken this one's place, such as a rematch. */
  nextId?: string;
  rematchOffer?: RematchOffer;
  /** The room goes on without this player, who has left it or been removed. */
  isSeatLost?: true;
}

/** A browser stores this of a match that it keeps itself. */
export interface SavedMoves {
  /** It is missing until the game has been dealt. */
  start?: unknown;
  moves: unknown[];
}

export type Done<Reply = object> = Promise<
  ({ success: true } & Reply) | Failure | { success: false; error: EngineRefusal['code'] }
>;

/** With `unlessScoring`, an act that would cost a game its points is refused with `scored_game_open`. */
export interface MatchSession {
  readonly view: Store<SessionView>;
  readonly needsConnection: boolean;
  /** Keeps `view` current, until the function that it returns is called. */
  open(): () => void;
  /** Reads the match again, after a sign that `view` is out of date. */
  refresh(): void;
  /** `ply` is the number of moves that the player saw, so that a move can never land in another turn. */
  move(move: unknown, ply: number, unlessScoring?: boolean): Done;
  takeBack(unlessScoring?: boolean): Done;

  // A back end has only those of these that make sense for it, and the screen offers only what it has.
  hint?: (unlessScoring: boolean) => Done<{ move: unknown; ply: number }>;
  /** Unless `toResign`, it is refused with `stale_move` if leaving would lose the game. */
  leave?: (toResign: boolean) => Done;
  /** Begins a new game under the same id. */
  restart?: () => void;
  /** Shows the hand of the player whom a shared device has been passed to, until they have moved. */
  showHand?: () => void;
}

/** The least time between two moves that nobody at this screen made, so that each piece is seen to land. */
export const MOVE_GAP = 450;
