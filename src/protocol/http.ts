// Every HTTP call, under /api. Validation, the client's types and the OpenAPI document all come from here.
import * as z from 'zod/mini';
import { DEFAULT_GAME, GAME_TYPES } from '../games';
import { LEVELS } from '../games/game';
import { LANGUAGES, PERIODS } from './constants';
import {
  email,
  id,
  name,
  newPassword,
  profileName,
  roomId,
  ruled,
  sitePath,
  timestamp,
  token,
} from './fields';
import { END_REASONS } from './room';
import type { WatchedState } from './room';
import { loginPasswordProblems } from './validation';

export interface Call {
  summary: string;
  /** Calls need an access token unless they say otherwise. */
  open?: true;
  body?: z.ZodMiniType;
  query?: z.ZodMiniType;
  params?: z.ZodMiniType;
  status?: number;
  reply: z.ZodMiniType;
}

export const errorReply = z.object({
  code: z.string(),
  message: z.string(),
  errors: z.optional(z.array(z.object({ field: z.string(), key: z.string() }))),
});

const user = z.object({
  id: z.string(),
  _id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  fullName: z.string(),
  email: z.string(),
  image: z.null(),
  isAdmin: z.boolean(),
  score: z.number(),
  language: z.enum(LANGUAGES),
});

const profile = z.extend(user, {
  createdAt: timestamp,
  badges: z.array(z.object({ type: z.string(), achievedAt: timestamp })),
  badgeProgress: z.array(z.object({ type: z.string(), current: z.number(), goal: z.number() })),
  ratings: z.record(
    z.string(),
    z.object({ rating: z.number(), deviation: z.number(), games: z.number(), provisional: z.boolean() }),
  ),
  results: z.record(z.string(), z.object({ win: z.number(), draw: z.number(), loss: z.number() })),
});

const notification = z.object({
  id: z.string(),
  type: z.enum(['badge', 'guestArrived', 'endedWhileAway', 'challenge', 'friendRequest', 'friendAdded']),
  params: z.record(z.string(), z.string()),
  message: z.string(),
  icon: z.string(),
  isRead: z.boolean(),
  createdAt: timestamp,
});

const login = z.object({
  id: z.string(),
  device: z.string(),
  createdAt: timestamp,
  lastUsedAt: timestamp,
  isCurrent: z.boolean(),
});

const person = z.object({ userId: z.string(), fullName: z.string() });
const friends = z.object({
  /** The last part of your own link, `/friend/CODE`. */
  code: z.string(),
  friends: z.array(z.extend(person, { isOnline: z.boolean() })),
  received: z.array(person),
  sent: z.array(person),
  blocked: z.array(person),
});

const gameType = z.enum(GAME_TYPES);
const byColor = z.record(z.string(), z.nullable(z.string()));
const level = z.nullable(z.enum(LEVELS));
const gameQuery = z.object({ gameType: z._default(gameType, DEFAULT_GAME) });

const done = z.object({ success: z.boolean() });
const linkUsed = z.extend(done, { email: z.string(), next: z.nullable(z.string()) });
const periodQuery = z.object({ period: z._default(z.enum(PERIODS), 'daily') });
/** Hints that never fail a request: one that is not understood is dropped. */
const language = z.catch(z.optional(z.enum(LANGUAGES)), undefined);
const next = z.catch(z.optional(sitePath), undefined);

const resendConfirmation = {
  summary: 'Send the confirmation link again. Answers the same whether or not the address has an account',
  open: true,
  body: z.object({ email, language, next }),
  reply: done,
} as const;

export const calls = {
  'GET /health': {
    summary:
      'Whether the server is ready: `ok`, or `degraded` without Redis. 503 while it cannot store anything',
    open: true,
    reply: z.object({ status: z.string() }),
  },

  'POST /auth/register': {
    summary: 'Create an account. `next` is the page to open after confirming',
    open: true,
    body: z.object({
      firstName: name('firstName'),
      lastName: name('lastName'),
      email,
      password: newPassword,
      language,
      next,
    }),
    status: 201,
    reply: z.object({
      email: z.string(),
      isConfirmed: z.boolean(),
      confirmationLink: z.optional(z.string()),
    }),
  },
  'POST /auth/check-email': {
    summary: 'Whether an address is free to register',
    open: true,
    body: z.object({ email }),
    reply: z.object({ isUnique: z.boolean() }),
  },
  'GET /auth/confirm-email': {
    summary: 'Confirm an address with the token from its mail',
    open: true,
    query: z.object({ token }),
    reply: linkUsed,
  },
  'POST /auth/resend-verification': resendConfirmation,
  'POST /auth/resend-verification-email': resendConfirmation,
  'POST /auth/request-reset-password': {
    ...resendConfirmation,
    summary: 'Send a password reset link. Answers the same whether or not the address has an account',
  },
  'POST /auth/reset-password': {
    summary: 'Set a new password with the token from a reset mail. Ends every login',
    open: true,
    body: z.object({ token, newPassword }),
    reply: linkUsed,
  },
  'POST /auth/login': {
    summary:
      'Log in. Sending the `returningToken` of an earlier login spares you the wait that other people’s wrong guesses cause',
    open: true,
    body: z.object({
      email,
      password: ruled(loginPasswordProblems),
      returningToken: z.catch(z.optional(token), undefined),
    }),
    reply: z.extend(user, { accessToken: z.string(), refreshToken: z.string(), returningToken: z.string() }),
  },
  'POST /auth/refresh-token': {
    summary: 'Get a new access token',
    open: true,
    body: z.object({ refreshToken: z.catch(z.optional(token), undefined) }),
    reply: z.object({ accessToken: z.string() }),
  },
  'POST /auth/logout': {
    summary: 'End the login named by the access token, or by `refreshToken`, and close its sockets',
    open: true,
    body: z.object({ refreshToken: z.optional(token) }),
    reply: done,
  },
  'GET /auth/me': { summary: 'The signed-in user', reply: user },
  'POST /auth/change-password': {
    summary: 'Change the password. Ends every other login',
    body: z.object({ currentPassword: z.string(), newPassword }),
    reply: done,
  },
  'GET /auth/logins': { summary: 'Where this account is logged in', reply: z.array(login) },
  'DELETE /auth/logins/:id': {
    summary: 'End one login',
    params: z.object({ id }),
    reply: done,
  },

  'GET /users/profile': { summary: 'Your profile, with badges newest first', reply: profile },
  'PUT /users/profile': {
    summary: 'Change your name',
    body: z.object({ firstName: profileName('firstName'), lastName: profileName('lastName') }),
    reply: profile,
  },
  'PUT /users/language': {
    summary: 'Choose the language of your mail and notification messages',
    body: z.object({ language: z.enum(LANGUAGES) }),
    reply: done,
  },
  'GET /users/export': { summary: 'Everything stored about you', reply: z.record(z.string(), z.unknown()) },
  'POST /users/delete': {
    summary: 'Delete your account. Opponents keep their games, against an anonymous name',
    body: z.object({ password: z.string() }),
    reply: done,
  },
  'GET /users/leaderboard': {
    summary: 'The top 100 by points earned in the current period',
    open: true,
    query: periodQuery,
    reply: z.array(z.extend(person, { score: z.number() })),
  },
  'GET /users/leaderboard/me': {
    summary: 'Your own rank in the current period, null with no points yet',
    query: periodQuery,
    reply: z.object({ rank: z.nullable(z.number()), score: z.number(), endsAt: timestamp }),
  },

  'GET /users/ratings': {
    summary: 'The top 100 by rating in a game, established ratings first',
    open: true,
    query: gameQuery,
    reply: z.array(z.extend(person, { rating: z.number(), provisional: z.boolean(), games: z.number() })),
  },
  'GET /users/rating-history': {
    summary: 'Your rating after each of your last 100 rated games, oldest first',
    query: gameQuery,
    reply: z.array(z.object({ rating: z.number(), at: timestamp })),
  },
  'GET /users/games': {
    summary: 'Your games that had a result, newest first, ten to a page',
    query: z.object({ page: z._default(z.coerce.number().check(z.int(), z.gte(1), z.lte(100_000)), 1) }),
    reply: z.object({
      hasMore: z.boolean(),
      games: z.array(
        z.object({
          roomId: z.string(),
          gameType,
          level,
          opponent: z.nullable(person),
          result: z.string(),
          points: z.number(),
          ratingChange: z.nullable(z.number()),
          finishedAt: timestamp,
        }),
      ),
    }),
  },
  'GET /games/:roomId': {
    summary: 'A finished game. `start` is given only if it was not the usual one',
    params: z.object({ roomId }),
    reply: z.object({
      roomId: z.string(),
      gameType,
      start: z.optional(z.unknown()),
      moves: z.array(z.unknown()),
      players: byColor,
      names: byColor,
      level,
      rated: z.boolean(),
      winnerColor: z.nullable(z.string()),
      reason: z.nullable(z.enum(END_REASONS)),
      finishedAt: timestamp,
    }),
  },
  'GET /live-games': {
    summary: 'The newest random games in progress, each as the state that `watch-room` gives',
    reply: z.array(z.any() as z.ZodMiniType<WatchedState>),
  },

  'GET /friends': { summary: 'Your friends, requests and blocked players', reply: friends },
  'PUT /friends/:id': {
    summary: 'Ask a past opponent to be a friend, or accept a request',
    params: z.object({ id }),
    reply: done,
  },
  'DELETE /friends/:id': {
    summary: 'End a friendship, or drop a request either way',
    params: z.object({ id }),
    reply: done,
  },
  'POST /friends/new-link': {
    summary: 'Replace your friend link, so that the old one stops working',
    reply: done,
  },
  'GET /friend-links/:code': {
    summary: 'Whose friend link this is',
    params: z.object({ code: id }),
    reply: person,
  },
  'POST /friend-links/:code': {
    summary: "Become friends with a link's owner",
    params: z.object({ code: id }),
    reply: done,
  },
  'PUT /blocks/:id': { summary: 'Block a player', params: z.object({ id }), reply: done },
  'DELETE /blocks/:id': { summary: 'Unblock a player', params: z.object({ id }), reply: done },

  'GET /notifications': { summary: 'Your latest notifications, newest first', reply: z.array(notification) },
  'POST /notifications/read': { summary: 'Mark all your notifications read', reply: done },

  'GET /invites/:code': {
    summary: 'What an invite link leads to. `isYours` needs an access token',
    open: true,
    params: z.object({ code: roomId }),
    reply: z.object({
      roomId: z.string(),
      gameType,
      clock: z.optional(z.object({ initial: z.number(), increment: z.number() })),
      isPlaying: z.boolean(),
      isOpen: z.boolean(),
      isYours: z.boolean(),
      inviter: z.nullable(z.string()),
    }),
  },
  'POST /game-sessions': {
    summary: 'The points your latest game of a kind earned. The posted score is ignored',
    body: z.object({ gameId: z.string(), result: z.string(), score: z.optional(z.unknown()) }),
    reply: z.object({ data: z.object({ score: z.number(), limitReached: z.boolean() }) }),
  },
  'POST /connect4-leave': {
    summary:
      'A page-hide beacon, as JSON or text/plain with `accessToken`. Rechecks presence and never resigns',
    open: true,
    status: 204,
    reply: z.undefined(),
  },
} as const satisfies Record<string, Call>;

export type CallName = keyof typeof calls;
type Part<N extends CallName, K extends string> = (typeof calls)[N] extends Record<K, infer S> ? S : never;
type Parts<N extends CallName> = Extract<keyof (typeof calls)[N], 'body' | 'query' | 'params'>;

/** What a client sends, and what the handler gets once it is cleaned. */
export type CallInput<N extends CallName> = { [K in Parts<N>]: z.input<Part<N, K>> };
export type CallParsed<N extends CallName> = { [K in Parts<N>]: z.output<Part<N, K>> };
export type CallReply<N extends CallName> = z.output<Part<N, 'reply'>>;

export type User = z.output<typeof user>;
export type Profile = z.output<typeof profile>;
export type Notification = z.output<typeof notification>;
export type Friends = z.output<typeof friends>;
export type Login = z.output<typeof login>;
