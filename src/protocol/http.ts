// Every HTTP call, under /api. Validation, the client's types and the OpenAPI document all come from here.
import * as z from 'zod/mini';
import { GAME_TYPES } from '../games';
import { LANGUAGES, PERIODS } from './constants';
import { email, name, newPassword, profileName, roomId, ruled, sitePath, timestamp, token } from './fields';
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
});

const notification = z.object({
  id: z.string(),
  type: z.enum(['badge', 'guestArrived', 'endedWhileAway']),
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
    params: z.object({ id: z.string().check(z.regex(/^[\w-]{1,64}$/)) }),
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
    reply: z.array(z.object({ userId: z.string(), fullName: z.string(), score: z.number() })),
  },
  'GET /users/leaderboard/me': {
    summary: 'Your own rank in the current period, null with no points yet',
    query: periodQuery,
    reply: z.object({ rank: z.nullable(z.number()), score: z.number(), endsAt: timestamp }),
  },

  'GET /notifications': { summary: 'Your latest notifications, newest first', reply: z.array(notification) },
  'POST /notifications/read': { summary: 'Mark all your notifications read', reply: done },

  'GET /invites/:code': {
    summary: 'What an invite link leads to. `isYours` needs an access token',
    open: true,
    params: z.object({ code: roomId }),
    reply: z.object({
      roomId: z.string(),
      gameType: z.enum(GAME_TYPES),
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
export type Login = z.output<typeof login>;
