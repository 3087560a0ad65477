import * as z from 'zod/mini';
import { ROOM_CODE_LENGTH } from '../constants';
import { clock, id, requestId, roomId, ruled, timestamp } from '../fields';
import { clockChoice, gameOptions } from '../room';
import { cleanName } from '../text';
import { FORMATS, TOURNAMENT_LIMITS } from '../tournaments';
import { nicknameProblems, titleProblems } from '../validation';
import { avatar, gameType } from './call';
import type { Call } from './call';

const format = z.enum(FORMATS);
const status = z.enum(['waiting', 'running', 'paused', 'finished']);
const byColor = z.record(z.string(), z.nullable(z.string()));
const upTo = (most: number) => z.optional(z.int().check(z.gte(1), z.lte(most)));

/** `missed` and `busy` are pauses that the player did not ask for: they never moved, or were in another game. */
const playerStatus = z.enum(['active', 'paused', 'missed', 'busy', 'left', 'removed']);

const standing = z.object({
  userId: z.string(),
  name: z.string(),
  avatar,
  /** Players whom nothing separates share one. */
  rank: z.number(),
  score: z.number(),
  /** Sonneborn–Berger, in a Swiss or a round robin. */
  tieBreak: z.optional(z.number()),
  status: playerStatus,
  /** In an arena: their next game counts double. */
  onStreak: z.optional(z.boolean()),
  /** In a knockout. */
  isOut: z.optional(z.boolean()),
  /** The game that they are playing. */
  roomId: z.optional(z.string()),
});

const game = z.object({
  /** Null for a bye, or a game that was given up before it began. */
  roomId: z.nullable(z.string()),
  round: z.number(),
  /** Its place in the round. In a knockout, the winners of 0 and 1 meet at 0 in the next. */
  table: z.number(),
  /** The second is null in a bye. */
  players: byColor,
  names: byColor,
  /** Null while it is on. `none` is a loss for both, and `void` was still on at the end. */
  result: z.nullable(z.enum(['win', 'draw', 'none', 'void'])),
  winnerColor: z.nullable(z.string()),
  isForfeit: z.boolean(),
});

const summary = z.object({
  id: z.string().check(z.length(ROOM_CODE_LENGTH)),
  name: z.string(),
  gameType,
  options: z.optional(gameOptions),
  format,
  clock: clockChoice,
  status,
  isListed: z.boolean(),
  startsAt: z.nullable(timestamp),
  playerCount: z.number(),
  hostId: z.string(),
});

const tournament = z.extend(summary, {
  /** Rises with every change, so that a late message can be told from a new one. */
  version: z.number(),
  minutes: z.optional(z.number()),
  /** Once it has begun, as many as its players make possible. */
  rounds: z.optional(z.number()),
  round: z.number(),
  takesEntries: z.boolean(),
  gamesOn: z.number(),
  /** No further round can be paired. While it is running it waits for those who are paused, and then it ends. */
  isStalled: z.optional(z.boolean()),
  /** Milliseconds until the start, the next round, or the end of an arena or a stall. It stands still in a pause. */
  timeLeft: z.nullable(z.number()),
  standings: z.array(standing),
  /** Those that have a room, oldest first: the latest 2,000, and none outside the full view. */
  games: z.array(game),
  /** Beside them: byes, and games that were decided without a room. */
  walkovers: z.optional(z.array(game)),
  /** In a knockout: the deciding game at each table of its last five rounds, byes included. */
  bracket: z.optional(z.array(game)),
  /** In the projector's view: the six games that are on between the highest ranked. */
  boards: z.optional(z.array(z.extend(game, { position: z.unknown() }))),
  /** The caller, if they have entered. `hasBye` is about this round. */
  you: z.nullable(z.extend(standing, { hasBye: z.boolean() })),
});

export const place = z.object({
  /** Both are null to others if it was private. */
  id: z.nullable(z.string()),
  name: z.nullable(z.string()),
  gameType,
  rank: z.number(),
  playerCount: z.number(),
  finishedAt: timestamp,
});

const params = z.object({ id: roomId });
const action = (text: string) => ({ access: 'guest', summary: text, params, reply: tournament }) as const;

export const tournamentCalls = {
  'GET /tournaments': {
    access: 'open',
    summary: 'The tournaments that you host or have entered, and the listed ones',
    reply: z.object({ yours: z.array(summary), listed: z.array(summary) }),
  },
  'POST /tournaments': {
    access: 'member',
    summary: 'Create a tournament. `minutes` is for an arena, and `rounds` for a Swiss',
    body: z.object({
      name: ruled(titleProblems, cleanName),
      gameType,
      options: z.optional(z.looseObject(gameOptions.shape)),
      format,
      clock: z.optional(clock),
      minutes: upTo(TOURNAMENT_LIMITS.minutes),
      rounds: upTo(TOURNAMENT_LIMITS.rounds),
      startsAt: z.optional(z.iso.datetime({ offset: true })),
      isListed: z.optional(z.boolean()),
      requestId,
    }),
    status: 201,
    reply: tournament,
  },
  'GET /tournaments/:id': {
    access: 'open',
    summary:
      'A tournament. Only the full view has `games`, and `brief` and `projector` have the first 40 standings',
    params,
    query: z.object({ view: z._default(z.enum(['full', 'standings', 'brief', 'projector']), 'full') }),
    reply: tournament,
  },
  'GET /tournaments/:id/players/:userId': {
    access: 'open',
    summary: 'One player’s games and byes in it, newest first',
    params: z.extend(params, { userId: id }),
    reply: z.object({ games: z.array(game) }),
  },
  'GET /tournaments/:id/results.csv': {
    access: 'open',
    summary: 'Its standings, as a file for a spreadsheet',
    params,
    query: z.object({ lng: gameOptions.shape.language }),
    reply: z.string(),
  },
  'POST /tournaments/:id/join': {
    ...action('Enter, or come back from a pause. With no `name` your own is used, numbered if it is taken'),
    body: z.object({ name: z.optional(ruled(nicknameProblems, cleanName)) }),
  },
  'POST /tournaments/:id/sit-out': action('Pause yourself: you are not paired until you join again'),
  'POST /tournaments/:id/leave': action('Withdraw. Your results stand'),
  'POST /tournaments/:id/start': action('As its host: start it, or go on after a pause'),
  'POST /tournaments/:id/pause': action('As its host: let the games finish, and begin no more'),
  'POST /tournaments/:id/end': action('As its host: end it now. Games still on do not count'),
  'DELETE /tournaments/:id/players/:userId': {
    ...action('As its host: remove a player for good'),
    params: z.extend(params, { userId: id }),
  },
} as const satisfies Record<string, Call>;

export type TournamentView = z.output<typeof tournament>;
export type TournamentSummary = z.output<typeof summary>;
export type TournamentGame = z.output<typeof game>;
export type TournamentPlace = z.output<typeof place>;
export type Standing = z.output<typeof standing>;
