import * as z from 'zod/mini';
import { SIDES } from '../constants';
import { friendCode, id, timestamp } from '../fields';
import { clockChoice, daysPerMove, gameOptions } from '../room';
import { profile } from './accounts';
import { successReply, gameType, person } from './call';
import type { Call } from './call';
import { pastGame } from './games';

const notification = z.object({
  id: z.string(),
  type: z.enum([
    'badge',
    'guestArrived',
    'endedWhileAway',
    'challenge',
    'challengeDeclined',
    'friendRequest',
    'friendAdded',
    'reportClosed',
    'warned',
    'nameReset',
    'tournamentClosed',
    'ratingRefunded',
  ]),
  params: z.record(z.string(), z.string()),
  message: z.string(),
  icon: z.string(),
  isRead: z.boolean(),
  createdAt: timestamp,
});

const friends = z.object({
  /** The last part of your own link, `/friend/CODE`. */
  code: z.string(),
  friends: z.array(z.extend(person, { isOnline: z.boolean() })),
  received: z.array(person),
  sent: z.array(person),
  blocked: z.array(person),
});

const challenge = z.object({
  roomId: z.string(),
  from: person,
  gameType,
  options: z.optional(gameOptions),
  clock: z.optional(clockChoice),
  daysPerMove: z.optional(daysPerMove),
  /** Says whether the challenger moves first or second, or leaves it to chance. */
  side: z.enum(SIDES),
});

/**
 * This is the relation as the caller may know it. A blocked player's request looks as if it were still
 * waiting.
 */
const relation = z.enum(['none', 'sent', 'received', 'friend', 'blocked']);
const changed = z.extend(successReply, { relation });

const player = z.extend(
  z.pick(profile, {
    createdAt: true,
    score: true,
    isGuest: true,
    badges: true,
    ratings: true,
    results: true,
    tournaments: true,
  }),
  {
    ...person.shape,
    /** Only games against random opponents are listed. */
    recentGames: z.array(pastGame),
    /** The caller's results against this player, private games included. */
    headToHead: z.object({ win: z.number(), draw: z.number(), loss: z.number() }),
    /** Says whether the caller has blocked this player. */
    isBlocked: z.boolean(),
  },
);

export const socialCalls = {
  'GET /players/:id': {
    access: 'guest',
    summary: 'A player’s profile, as others see it',
    params: z.object({ id }),
    reply: player,
  },

  'GET /friends': { access: 'member', summary: 'Your friends, requests and blocked players', reply: friends },
  'PUT /friends/:id': {
    access: 'member',
    summary: 'Ask a past opponent to be a friend, or accept a request. It never lifts a block',
    params: z.object({ id }),
    reply: changed,
  },
  'DELETE /friends/:id': {
    access: 'member',
    summary: 'End a friendship, or drop a request either way',
    params: z.object({ id }),
    reply: changed,
  },
  'POST /friends/new-link': {
    notForPupils: true,
    access: 'member',
    summary: 'Replace your friend link, so that the old one stops working',
    reply: successReply,
  },
  'GET /friend-links/:code': {
    access: 'open',
    summary: 'Whose friend link this is',
    params: z.object({ code: friendCode }),
    reply: person,
  },
  'POST /friend-links/:code': {
    access: 'member',
    summary: "Become friends with a link's owner",
    params: z.object({ code: friendCode }),
    reply: changed,
  },
  'GET /challenges': {
    access: 'member',
    summary: 'The challenges that you have yet to answer, oldest first',
    reply: z.array(challenge),
  },
  'GET /blocks': { access: 'guest', summary: 'The players you have blocked', reply: z.array(person) },
  'PUT /blocks/:id': {
    access: 'guest',
    summary: 'Block a player',
    params: z.object({ id }),
    reply: changed,
  },
  'DELETE /blocks/:id': {
    access: 'guest',
    summary: 'Unblock a player',
    params: z.object({ id }),
    reply: changed,
  },

  'GET /notifications': {
    access: 'guest',
    summary: 'Your latest notifications, newest first',
    reply: z.array(notification),
  },
  'POST /notifications/read': {
    access: 'guest',
    summary: 'Mark all your notifications read',
    reply: successReply,
  },
} as const satisfies Record<string, Call>;

export type Notification = z.output<typeof notification>;
export type Challenge = z.output<typeof challenge>;
export type Relation = z.output<typeof relation>;
export type Friends = z.output<typeof friends>;
