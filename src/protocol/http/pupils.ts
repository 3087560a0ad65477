import * as z from 'zod/mini';
import { THEMES } from '../../games/chess/theme-names';
import { LANGUAGES } from '../constants';
import { id, profileName, requestId, timestamp } from '../fields';
import { loggedIn } from './accounts';
import { avatar, gameType, successReply } from './call';
import type { Call } from './call';
import { gamesPage, pageQuery, why } from './games';

const ofClass = z.object({ id });
const ofPupil = z.object({ id, pupilId: id });

/** A code is given only when its card is made, because the server keeps just its hash. */
const card = z.object({ id: z.string(), name: z.string(), loginCode: z.string() });

const pupilProgress = z.object({
  id: z.string(),
  name: z.string(),
  avatar,
  games: z.number(),
  wins: z.number(),
  draws: z.number(),
  losses: z.number(),
  points: z.number(),
  lastPlayedAt: z.nullable(timestamp),
  /** These are the names of the lessons that the pupil has finished. */
  lessons: z.array(z.string()),
  puzzles: z.number(),
  /** This has each game in which the pupil has tried a rated puzzle. */
  puzzleRatings: z.partialRecord(gameType, z.object({ rating: z.number(), provisional: z.boolean() })),
  /** These come from the pupil's latest games, with the commonest first. */
  mistakes: z.array(
    z.object({
      kind: z.enum([...why.shape.kind.options, ...THEMES, 'missedCapture', 'missedTactic']),
      count: z.number(),
    }),
  ),
  reviewedGames: z.number(),
});

export const pupilCalls = {
  'POST /auth/card': {
    summary:
      'Log a pupil in with the code on their card, in any case. Answers as a login does. The login lasts 8 hours, unless `isOwnDevice`',
    access: 'open',
    body: z.object({ code: z.string().check(z.maxLength(512)), isOwnDevice: z.optional(z.boolean()) }),
    reply: loggedIn,
  },
  'POST /groups/:id/pupils': {
    summary:
      'Make pupils in a class that you teach, from a list of names or one pasted text. A repeat with the same `requestId` gets the same cards',
    access: 'guest',
    params: ofClass,
    body: z.object({ names: z.union([z.array(z.string()), z.string()]), requestId }),
    status: 201,
    reply: z.object({ pupils: z.array(card) }),
  },
  'POST /groups/:id/cards': {
    summary: 'Replace the cards of these pupils, which ends their logins',
    access: 'guest',
    params: ofClass,
    body: z.object({ pupilIds: z.array(id).check(z.minLength(1), z.maxLength(200)), requestId }),
    status: 201,
    reply: z.object({ pupils: z.array(card) }),
  },
  'PUT /groups/:id/pupils/:pupilId': {
    summary: 'Correct a pupil’s name',
    access: 'guest',
    params: ofPupil,
    body: z.object({ name: profileName('firstName') }),
    reply: successReply,
  },
  'POST /groups/:id/pupils/:pupilId/move': {
    summary:
      'Move a pupil to another class that you teach. They keep their card, and leave any game or tournament',
    access: 'guest',
    params: ofPupil,
    body: z.object({ classId: id, requestId }),
    reply: successReply,
  },
  'POST /groups/:id/pupils/:pupilId/release': {
    summary:
      'Make a pupil a guest with all their progress. Their card works until they make an account, for at most 30 days',
    access: 'guest',
    params: ofPupil,
    body: z.object({ requestId }),
    reply: successReply,
  },
  'POST /groups/:id/pupils/:pupilId/remove': {
    summary: 'Erase a pupil, as deleting an account does',
    access: 'guest',
    params: ofPupil,
    body: z.object({ requestId }),
    reply: successReply,
  },
  'GET /groups/:id/pupils/:pupilId/games': {
    summary: 'A pupil’s games, as `/users/games` gives your own',
    access: 'guest',
    params: ofPupil,
    query: pageQuery,
    reply: gamesPage,
  },
  'PUT /groups/:id/open-games': {
    summary: 'Choose the games that a class may play. Null opens them all',
    access: 'guest',
    params: ofClass,
    body: z.object({ games: z.nullable(z.array(gameType).check(z.minLength(1))) }),
    reply: successReply,
  },
  'GET /groups/:id/progress': {
    summary: 'What each pupil has done, for their teachers. While `isWorking`, more games are being reviewed',
    access: 'guest',
    params: ofClass,
    reply: z.object({
      name: z.string(),
      openGames: z.nullable(z.array(gameType)),
      pupils: z.array(pupilProgress),
      isWorking: z.boolean(),
    }),
  },
  'GET /groups/:id/progress.csv': {
    summary: 'The same for a spreadsheet, with headings in `lng`, or else in your own language',
    access: 'guest',
    params: ofClass,
    query: z.object({ lng: z.optional(z.enum(LANGUAGES)) }),
    reply: z.string(),
  },
  'GET /classes': {
    summary: 'The classes that you teach. `needsYou` marks one that has pupils and no other teacher',
    access: 'guest',
    whileSuspended: true,
    reply: z.array(z.object({ id: z.string(), name: z.string(), needsYou: z.boolean() })),
  },
  'POST /lessons': {
    summary:
      'Add to the exercises that you have solved, each as `lesson:number`, and get them all. Unknown ones are ignored',
    access: 'guest',
    body: z.object({ solved: z.array(z.string()) }),
    reply: z.object({ solved: z.array(z.string()) }),
  },
} as const satisfies Record<string, Call>;

export type Card = z.output<typeof card>;
export type PupilProgress = z.output<typeof pupilProgress>;
