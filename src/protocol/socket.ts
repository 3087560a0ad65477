// Every socket event. Server validation and both sides' types come from here.
import * as z from 'zod/mini';
import { DEFAULT_GAME, GAME_TYPES } from '../games';
import type { GameType } from '../games';
import { LEVELS } from '../games/game';
import { CLOCK_BOUNDS, REACTIONS } from './constants';
import type { Reaction } from './constants';
import type { SocketErrorCode } from './errors';
import { id, roomId, token } from './fields';
import type { Notification } from './http';
import type { EndReason, RoomState, WatchedState } from './room';

/** Many clients send null for a field they have no value for. */
const optional = <T extends z.ZodMiniType>(schema: T) =>
  z.optional(
    z.pipe(
      z.nullable(schema),
      z.transform((value) => value ?? undefined),
    ),
  );

const gameType = z.pipe(
  z.nullish(z.enum(GAME_TYPES)),
  z.transform((type) => type ?? DEFAULT_GAME),
);
const difficulty = z.enum(LEVELS);
const index = optional(z.int());
const seconds = ([min, max]: readonly [number, number]) => z.number().check(z.gte(min), z.lte(max));
const clock = optional(
  z.object({ initial: seconds(CLOCK_BOUNDS.initial), increment: seconds(CLOCK_BOUNDS.increment) }),
);
const flag = optional(z.boolean());

export const eventSchemas = {
  authenticate: z.object({ token: z.nullish(token) }),
  'create-room': z.object({ gameType, clock }),
  'join-random': z.object({ gameType }),
  'join-room': z.object({ roomId }),
  'get-room-state': z.object({ roomId, peek: flag }),
  'check-room-status': z.object({ roomId: z.nullish(roomId) }),
  'make-move': z.object({
    roomId,
    ply: index,
    move: z.optional(z.unknown()),
    column: index,
    row: index,
    col: index,
    unlessScoring: flag,
  }),
  'player-left': z.object({ roomId: z.nullish(roomId), permanent: flag, unlessUnderway: flag }),
  'play-vs-ai': z.object({
    gameState: z.object({ board: z.array(z.unknown()) }),
    difficulty,
    gameType,
  }),
  rematch: z.object({ roomId }),
  'withdraw-rematch': z.object({}),
  'offer-draw': z.object({ roomId }),
  'decline-draw': z.object({ roomId }),
  react: z.object({ roomId, reaction: z.enum(REACTIONS) }),
  challenge: z.object({ friendId: id, gameType, clock }),
  'decline-challenge': z.object({ roomId }),
  'watch-room': z.object({ roomId }),
  'unwatch-room': z.object({}),
  'find-my-room': z.object({}),
  'unfollow-room': z.object({}),
  'start-computer-game': z.object({ gameType, difficulty, computerStarts: flag }),
  'retry-game': z.object({ roomId, ply: z.int(), unlessScoring: flag }),
  'resume-computer-game': z.object({ gameType, isRetry: flag }),
};

export type EventName = keyof typeof eventSchemas;
export type EventInput<E extends EventName> = z.input<(typeof eventSchemas)[E]>;
export type EventParsed<E extends EventName> = z.output<(typeof eventSchemas)[E]>;

interface Seated {
  roomId: string;
  state: RoomState;
}

export interface RoomStatusReport {
  isActive: boolean;
  roomId: string | null;
  gameType: GameType | null;
}

/** What each event's ack carries beside `success: true`. */
export interface EventReplies extends Record<EventName, object> {
  authenticate: { userId: string };
  'create-room': Seated;
  'join-random': Seated;
  'join-room': Seated;
  challenge: Seated;
  /** Empty for an offer that has yet to be accepted. */
  rematch: Partial<Seated> & { opponentGone?: true };
  'watch-room': { state: WatchedState };
  'get-room-state': { state: RoomState };
  'check-room-status': RoomStatusReport;
  'make-move': { ply: number };
  'play-vs-ai': { move: unknown };
  'find-my-room': { state: RoomState | null };
  'start-computer-game': Seated;
  'retry-game': Seated;
  'resume-computer-game': { state: RoomState | null };
}

export interface Refused {
  success: false;
  error: SocketErrorCode;
  /** With `room_finished`, the final state, for the room's players. */
  state?: RoomState;
  /** With `rate_limited`, where it is known: the milliseconds to wait, and the name of the limit. */
  retryAfter?: number;
  limit?: string;
}
export type Ack<E extends EventName> = ({ success: true } & EventReplies[E]) | Refused;

export interface OpponentLeft {
  roomId: string;
  userId: string;
  reason: EndReason;
  message: string;
}

export interface ServerEvents {
  'game-state': (state: RoomState | WatchedState) => void;
  'computer-state': (state: RoomState) => void;
  'game-over': (result: {
    roomId: string;
    winnerColor: string | null;
    reason: EndReason;
    pointsAwarded: number;
    limitReached: boolean;
  }) => void;
  'move-made': (move: {
    roomId: string;
    updatedBoard: unknown;
    nextTurn: string;
    winnerSymbol: string | null;
    pointsAwarded: number;
  }) => void;
  'room-status': (status: RoomStatusReport) => void;
  'player-left': (leave: OpponentLeft) => void;
  'opponent-left': (leave: OpponentLeft) => void;
  'ai-move': (answer: { move: unknown }) => void;
  'rematch-offer': (offer: { roomId: string; offeredBy: string | null }) => void;
  reaction: (sent: { roomId: string; color: string; reaction: Reaction }) => void;
  'challenge-ended': (challenge: { roomId: string }) => void;
  'friends-changed': () => void;
  notification: (notification: Notification) => void;
  'notifications-read': () => void;
  error: (error: { code: SocketErrorCode; message: string }) => void;
}
