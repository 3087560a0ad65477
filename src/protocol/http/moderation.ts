import * as z from 'zod/mini';
import { SOLVED_GAMES } from '../../games/catalog';
import { id, requestId, roomId, checkedString, timestamp } from '../fields';
import { MODERATION_LIMITS, NAME_RULES, REPORT_REASONS, noteProblems, reasonProblems } from '../moderation';
import { cleanName } from '../text';
import { nicknameProblems } from '../validation';
import { successReply, person, suspension } from './call';
import type { Call } from './call';
import { gamesPage, pageQuery } from './games';

/** Someone as an admin sees them. `fullName` is their nickname, or else the whole of their real name. */
const account = z.extend(person, {
  realName: z.string(),
  email: z.string(),
  role: z.enum(['guest', 'unconfirmed', 'member', 'admin']),
  createdAt: timestamp,
  suspension: z.nullable(suspension),
});

const report = z.object({
  id: z.number(),
  reporter: person,
  /** The name or title when it was reported. */
  name: z.string(),
  reason: z.enum(REPORT_REASONS),
  roomId: z.nullable(z.string()),
  tournament: z.nullable(z.object({ id: z.string(), name: z.string() })),
  text: z.string(),
  createdAt: timestamp,
  isOpen: z.boolean(),
});

export const logDetail = z.partial(
  z.object({
    /** The name or title that was taken away, or a word. */
    name: z.string(),
    /** The player's other names that had been reported. */
    reportedNames: z.array(z.string()),
    /** The words in those names that may have been what was wrong with them. */
    refusedWords: z.array(z.string()),
    /** The real name was kept, behind a neutral nickname. */
    isCovered: z.boolean(),
    days: z.number(),
    /** Rating points given back, to all opponents together. */
    refunded: z.number(),
    tournamentId: z.string(),
    /** Each of the site's settings that was changed, with its new value as text. */
    changes: z.record(z.string(), z.string()),
  }),
);

const logEntry = z.object({
  id: z.number(),
  action: z.enum([
    ...(['resetName', 'warn', 'suspend', 'lift', 'dismiss', 'closeTournament'] as const),
    ...(['blockWord', 'allowWord', 'forgetWord', 'grantAdmin', 'revokeAdmin', 'clearSecondFactor'] as const),
    ...(['changeSite', 'resetLink'] as const),
  ]),
  /** The admin is null for an action from the command line. */
  admin: z.nullable(person),
  subject: z.nullable(person),
  reason: z.string(),
  detail: logDetail,
  createdAt: timestamp,
});

/** In milliseconds: the lower quartile, the median and the upper quartile. */
const times = z.nullable(z.tuple([z.number(), z.number(), z.number()]));
const sample = z.object({
  players: z.number(),
  games: z.number(),
  /** `hard` counts positions whose only good move was hard to see, and `found` how often it was played. */
  hard: z.number(),
  found: z.number(),
  moveTimes: times,
  hardMoveTimes: times,
});

const evidence = z.object({
  rating: z.number(),
  player: sample,
  peers: sample,
  /**
   * `gained` is the rating won in the player's latest games, ignoring losses, and `mostFrom` is the opponent
   * who gave the most of it.
   */
  gained: z.number(),
  mostFrom: z.nullable(z.extend(person, { gained: z.number(), games: z.number() })),
});

const nameRules = z.array(z.object({ word: z.string(), rule: z.enum(NAME_RULES) }));
const word = checkedString(nicknameProblems, cleanName);

const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

const params = z.object({ id });
const actionBody = z.object({
  reason: checkedString(reasonProblems, cleanName),
  requestId,
  /** The newest report that the admin has read. Later ones stay open. */
  lastReportId: z.optional(z.int()),
});
const action = (summary: string) =>
  ({ access: 'admin', summary, params, body: actionBody, reply: successReply }) as const;

export const moderationCalls = {
  'POST /reports': {
    access: 'guest',
    summary: 'Report a player to the admins, or with only `tournamentId` a tournament',
    body: z.object({
      userId: z.optional(id),
      tournamentId: z.optional(roomId),
      reason: z.enum(REPORT_REASONS),
      roomId: z.optional(roomId),
      text: z.optional(checkedString(noteProblems, cleanName)),
    }),
    status: 201,
    reply: successReply,
  },

  'GET /admin/reports': {
    access: 'admin',
    summary: 'The 50 players with open reports from the most people, each with the latest ten',
    reply: z.array(z.extend(account, { count: z.number(), reporters: z.number(), reports: z.array(report) })),
  },
  'GET /admin/users': {
    access: 'admin',
    summary: 'Up to 50 players, by part of a name or address, or by id',
    query: z.object({ q: z._default(z.string().check(z.maxLength(300), z.overwrite(withoutControls)), '') }),
    reply: z.array(account),
  },
  'GET /admin/users/:id': {
    access: 'admin',
    summary: 'A player, the latest reports about them, and what was done',
    params,
    reply: z.extend(account, {
      reports: z.array(report),
      log: z.array(logEntry),
      /** The game that the player was reported in, among those for which there is evidence. */
      reportedGame: z.optional(z.enum(SOLVED_GAMES)),
    }),
  },
  'GET /admin/users/:id/games': {
    access: 'admin',
    summary: 'A player’s games, as `/users/games` gives your own',
    params,
    query: pageQuery,
    reply: gamesPage,
  },
  'GET /admin/users/:id/evidence': {
    access: 'admin',
    summary:
      'How a player plays a solved game, by default the reported one, beside others of their rating. Until that is ready: 202',
    params,
    query: z.object({ gameType: z.optional(z.enum(SOLVED_GAMES)) }),
    reply: z.object({
      evidence: z.optional(evidence),
      progress: z.optional(z.object({ done: z.number(), total: z.number() })),
    }),
    otherStatus: 202,
  },
  'POST /admin/users/:id/reset-name': action('Replace the name that others see with a neutral one'),
  'POST /admin/users/:id/warn': action('Send a warning'),
  'POST /admin/users/:id/suspend': {
    ...action(
      'Keep a player out, for good without `days`. `refund` gives recent opponents their rating back',
    ),
    body: z.extend(actionBody, {
      days: z.nullish(z.number().check(z.gt(0), z.lte(MODERATION_LIMITS.suspensionDays))),
      refund: z.optional(z.boolean()),
    }),
  },
  'POST /admin/users/:id/lift': action('End a suspension'),
  'POST /admin/users/:id/dismiss': action('Close the reports about a player, and do nothing else'),
  'POST /admin/users/:id/reset-link': {
    ...action('Make a link that lets a member back into their account, good once for 30 minutes'),
    reply: z.object({ link: z.string() }),
  },
  'POST /admin/tournaments/:id/close': {
    ...action('End a tournament, unlist it and take its title away'),
    params: z.object({ id: roomId }),
  },
  'GET /admin/log': {
    access: 'admin',
    summary: 'What admins and commands have done, newest first, 50 at a time',
    query: z.object({ before: z.optional(z.coerce.number().check(z.int(), z.gte(1))) }),
    reply: z.array(logEntry),
  },
  'GET /admin/words': {
    access: 'admin',
    summary: 'The words that were added to the name filter',
    reply: nameRules,
  },
  'POST /admin/words': {
    access: 'admin',
    summary: 'Block a word in new names, allow one that is refused, or with a null `rule` forget it',
    body: z.object({ word, rule: z.nullable(z.enum(NAME_RULES)) }),
    reply: nameRules,
  },
  'GET /admin/site': {
    access: 'admin',
    summary: 'The last 30 days in figures, and how this server finds mail, the database, Redis and backups',
    reply: z.object({
      days: z.array(
        z.object({ day: z.string(), signUps: z.number(), players: z.number(), games: z.number() }),
      ),
      mail: z.enum(['ok', 'refused', 'unreachable', 'off']),
      database: z.enum(['ok', 'down']),
      redis: z.enum(['ok', 'down', 'off']),
      backups: z.object({
        lastAt: z.nullable(timestamp),
        /** This is null when no backups are scheduled. */
        nextAt: z.nullable(timestamp),
        keep: z.number(),
        /** This is there if the last scheduled try failed. */
        failure: z.nullable(z.object({ at: timestamp, reason: z.string() })),
      }),
    }),
  },
} as const satisfies Record<string, Call>;

export type AdminAccount = z.output<typeof account>;
export type Report = z.output<typeof report>;
export type LogEntry = z.output<typeof logEntry>;
export type Evidence = z.output<typeof evidence>;
