// Every socket event. Server validation and both sides' types come from here.
import * as z from 'zod/mini';
import { DEFAULT_GAME, GAME_TYPES } from '../games/catalog';
import type { GameType } from '../games/catalog';
import { LANGUAGES, LEVELS, OPPONENTS } from '../games/game';
import type { Access } from './access';
import { REACTIONS, SIDES } from './constants';
import type { Reaction } from './constants';
import type { SocketErrorCode } from './errors';
import { clock as clockField, id, requestId, roomId, token } from './fields';
import type { Lobby, Notification, TournamentView } from './http';
import type { Challenge } from './http/social';
import type { Moved } from './moved';
import { daysPerMove } from './room';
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
const clock = optional(clockField);
const options = optional(z.looseObject({ language: optional(z.enum(LANGUAGES)) }));
/** This is another way to give `options.seats`. */
const seats = optional(z.int());
const side = optional(z.enum(SIDES));
/** A request for a game over days opens another each time, unless it repeats an earlier `requestId`. */
const pace = { clock, daysPerMove: optional(daysPerMove), requestId };
const flag = optional(z.boolean());

const event = <Shape extends z.core.$ZodLooseShape>(
  access: Access,
  shape: Shape,
): { access: Access; payload: ReturnType<typeof z.object<Shape>> } => ({ access, payload: z.object(shape) });

export const events = {
  authenticate: event('open', { token: z.nullish(token) }),
  'create-room': event('guest', { gameType, options, seats, ...pace, side, groupId: optional(id) }),
  'join-random': event('guest', {
    gameType,
    options,
    seats,
    ...pace,
    allowGuests: flag,
    allowComputer: flag,
  }),
  'invite-to-search': event('guest', { roomId }),
  'join-room': event('guest', { roomId }),
  'choose-seat': event('guest', { roomId, color: z.string() }),
  'remove-player': event('guest', { roomId, playerId: id }),
  'fill-seats': event('guest', { roomId, difficulty: optional(difficulty) }),
  'take-seat-back': event('guest', { roomId }),
  'play-next': event('guest', { roomId, withdraw: flag }),
  'get-room-state': event('guest', { roomId, peek: flag }),
  'check-room-status': event('guest', { roomId: z.nullish(roomId) }),
  'make-move': event('guest', {
    roomId,
    ply: index,
    move: z.optional(z.unknown()),
    column: index,
    row: index,
    col: index,
    unlessScoring: flag,
  }),
  'player-left': event('guest', { roomId: z.nullish(roomId), permanent: flag, unlessUnderway: flag }),
  'play-vs-ai': event('guest', {
    gameState: z.object({ board: z.array(z.unknown()) }),
    difficulty,
    gameType,
  }),
  rematch: event('guest', { roomId }),
  'withdraw-rematch': event('guest', {}),
  'offer-draw': event('guest', { roomId }),
  'decline-draw': event('guest', { roomId }),
  'offer-take-back': event('guest', { roomId, ply: index }),
  'accept-take-back': event('guest', { roomId, ply: index }),
  'decline-take-back': event('guest', { roomId }),
  'claim-win': event('guest', { roomId }),
  'give-time': event('guest', { roomId }),
  'continue-later': event('guest', { roomId }),
  react: event('guest', { roomId, reaction: z.enum(REACTIONS) }),
  challenge: event('member', { friendId: id, gameType, options, ...pace, side }),
  'decline-challenge': event('member', { roomId }),
  'watch-room': event('guest', { roomId }),
  'unwatch-room': event('guest', {}),
  'watch-lobby': event('guest', {}),
  'unwatch-lobby': event('guest', {}),
  'watch-tournament': event('guest', { id: roomId, withBoards: flag }),
  'unwatch-tournament': event('guest', {}),
  'find-my-room': event('guest', {}),
  'unfollow-room': event('guest', { roomId: z.nullish(roomId) }),
  'start-computer-game': event('guest', {
    gameType,
    options,
    seats,
    opponent: optional(z.enum(OPPONENTS)),
    difficulty: optional(difficulty),
    computerStarts: flag,
  }),
  'retry-game': event('guest', { roomId, ply: z.int(), unlessScoring: flag }),
  hint: event('guest', { roomId, unlessScoring: flag }),
  'take-back': event('guest', { roomId, ply: z.int(), unlessScoring: flag }),
  'resume-computer-game': event('guest', { gameType, isRetry: flag }),
  'abandon-computer-game': event('guest', { roomId }),
};

export type EventName = keyof typeof events;
export type EventInput<E extends EventName> = z.input<(typeof events)[E]['payload']>;
export type EventParsed<E extends EventName> = z.output<(typeof events)[E]['payload']>;

interface Seated {
  roomId: string;
  state: RoomState;
}

/** `featured` is a public game in progress, for anyone who would like to watch one. */
export type LiveLobby = Lobby & { featured: string | null };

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
  'fill-seats': Seated;
  /** The reply is empty for an offer that has yet to be accepted. `isQueued` means that someone else plays first. */
  rematch: Partial<Seated> & { opponentGone?: true; isQueued?: true };
  'watch-room': { state: WatchedState };
  'watch-lobby': { lobby: LiveLobby };
  'watch-tournament': { tournament: TournamentView };
  'get-room-state': { state: RoomState };
  'check-room-status': RoomStatusReport;
  'make-move': { ply: number; accepted?: boolean };
  'play-vs-ai': { move: unknown };
  'find-my-room': { state: RoomState | null };
  'start-computer-game': Seated;
  'retry-game': Seated;
  hint: { move: unknown; ply: number };
  'resume-computer-game': { state: RoomState | null };
}

export interface Refused {
  success: false;
  error: SocketErrorCode;
  /** With `room_finished`, the room's own players get its final state. */
  state?: RoomState;
  /** With `rate_limited`, where it is known: the milliseconds to wait, and the name of the limit. */
  retryAfter?: number;
  limit?: string;
  /** With `invalid_payload`, this says which options do not go together. */
  detail?: string;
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
  /** Only a socket that connected with `changesOnly` hears this, in place of either state above. */
  moved: (moved: Moved) => void;
  'game-over': (result: {
    roomId: string;
    winnerColor: string | null;
    reason: EndReason;
    detail?: string;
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
  /** One of the player's games over days has changed, so their list is out of date. */
  'open-games-changed': (change: { roomId: string }) => void;
  /** The player has left a room that goes on without them, or its host has removed them. */
  'seat-lost': (room: { roomId: string }) => void;
  'rematch-offer': (offer: { roomId: string; offeredBy: string | null }) => void;
  reaction: (sent: { roomId: string; color: string; reaction: Reaction }) => void;
  challenged: (challenge: Challenge) => void;
  'challenge-ended': (challenge: { roomId: string }) => void;
  lobby: (lobby: LiveLobby) => void;
  tournament: (tournament: TournamentView) => void;
  /** A guest has become a member. */
  'account-changed': () => void;
  'friends-changed': () => void;
  notification: (notification: Notification) => void;
  'notifications-read': () => void;
  error: (error: { code: SocketErrorCode; message: string }) => void;
}
