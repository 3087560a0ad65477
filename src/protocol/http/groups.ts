import * as z from 'zod/mini';
import { checkedString, friendCode, id, requestId, timestamp } from '../fields';
import { GROUP_KINDS, GROUP_PERIODS } from '../groups';
import { clockChoice, daysPerMove, gameOptions } from '../room';
import { cleanName } from '../text';
import { titleProblems } from '../validation';
import { avatar, gameType, pupilsFate, successReply } from './call';
import type { Call } from './call';
import { tournamentSummary } from './tournaments';

const kind = z.enum(GROUP_KINDS);
/** A class's owners are its teachers. */
const role = z.enum(['owner', 'member', 'pupil']);
const name = checkedString(titleProblems, cleanName);
/** A group's code has the shape of a friend's, and is found in a pasted message in the same way. */
const code = friendCode;

/** A teacher is given a pupil's whole name. Everyone else is given the public one. */
const named = z.object({ userId: z.string(), name: z.string(), avatar });
const member = z.extend(named, { role, isOnline: z.boolean() });
const standing = z.object({ userId: z.string(), name: z.string(), score: z.number() });

const table = z.object({
  roomId: z.string(),
  gameType,
  options: z.optional(gameOptions),
  clock: z.optional(clockChoice),
  daysPerMove: z.optional(daysPerMove),
  /** The host comes first. */
  players: z.array(named),
  freeSeats: z.number(),
});

/** `role` is the caller's own. */
const summary = z.object({ id: z.string(), name: z.string(), kind, role, memberCount: z.number() });

const group = z.extend(summary, {
  /** The last part of the group's link, `/group/CODE`. Only an owner is given it. */
  code: z.optional(z.string()),
  /** Those who are online come first. */
  members: z.array(member),
  /** A class's teachers are told who has opened its link, and waits to be made a teacher. */
  waiting: z.optional(z.array(named)),
  /** Every member, with the points that they have won from other members in the period, best first. */
  standings: z.array(standing),
  tables: z.array(table),
  tournaments: z.array(tournamentSummary),
});

const season = z.object({
  /** This is null until an owner has begun a second season. */
  startedAt: z.nullable(timestamp),
  tournamentCount: z.number(),
  /** Each tournament gives a point for taking part, and one for each place above the last. */
  standings: z.array(z.extend(standing, { played: z.number(), won: z.number() })),
});

const params = z.object({ id });
const memberParams = z.object({ id, userId: id });

export const groupCalls = {
  'GET /groups': { access: 'guest', summary: 'The groups that you are in', reply: z.array(summary) },
  'POST /groups': {
    access: 'guest',
    summary: 'Start a club, or as a member a class. `code` is the last part of its link',
    body: z.object({ name, kind: z._default(kind, 'club'), requestId }),
    status: 201,
    reply: z.object({ id: z.string(), code: z.string() }),
  },
  'GET /group-links/:code': {
    access: 'open',
    summary: 'What a group’s link leads to. Only its own members are given its `id`, or a class’s `name`',
    params: z.object({ code }),
    reply: z.object({
      kind,
      name: z.nullable(z.string()),
      id: z.nullable(z.string()),
      isWaiting: z.boolean(),
    }),
  },
  'POST /groups/join': {
    access: 'guest',
    summary: 'Join a club by its code or link. With a class’s, you wait for a teacher to make you one too',
    body: z.object({ code }),
    reply: z.object({ id: z.string(), isWaiting: z.boolean() }),
  },
  'GET /groups/:id': {
    access: 'guest',
    summary: 'A group that you are in: its members, standings, open tables and tournaments',
    params,
    query: z.object({ period: z._default(z.enum(GROUP_PERIODS), 'all') }),
    reply: group,
  },
  'GET /groups/:id/season': {
    access: 'guest',
    summary: 'Its standings over this season’s tournaments',
    params,
    reply: season,
  },
  'POST /groups/:id/new-season': {
    access: 'guest',
    summary: 'As an owner: begin the season’s standings afresh',
    params,
    body: z.object({ requestId }),
    reply: successReply,
  },
  'PUT /groups/:id': {
    access: 'guest',
    summary: 'As an owner: rename it',
    params,
    body: z.object({ name }),
    reply: successReply,
  },
  'POST /groups/:id/new-link': {
    access: 'guest',
    summary: 'As an owner: replace its link, so that the old one stops working',
    params,
    body: z.object({ requestId }),
    reply: z.object({ code: z.string() }),
  },
  'PUT /groups/:id/owners/:userId': {
    access: 'guest',
    summary: 'As an owner: make a member an owner too, or someone who is waiting a teacher',
    params: memberParams,
    reply: successReply,
  },
  'DELETE /groups/:id/members/:userId': {
    access: 'guest',
    summary: 'Leave, with your own id. As an owner: remove someone, for whom the present link stops working',
    params: memberParams,
    query: z.object({ pupils: pupilsFate }),
    reply: successReply,
  },
  'DELETE /groups/:id': {
    access: 'guest',
    summary: 'As an owner: close it for good',
    params,
    query: z.object({ pupils: pupilsFate }),
    reply: successReply,
  },
} as const satisfies Record<string, Call>;

export type Group = z.output<typeof group>;
export type GroupSummary = z.output<typeof summary>;
export type GroupMember = z.output<typeof member>;
export type GroupTable = z.output<typeof table>;
export type Season = z.output<typeof season>;
