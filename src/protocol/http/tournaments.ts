import * as z from 'zod/mini';
import { ROOM_CODE_LENGTH } from '../constants';
import { clock, id, requestId, roomId, checkedString, timestamp } from '../fields';
import { GROUP_KINDS } from '../groups';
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
  /** Players who are level on every tie-break share a rank. */
  rank: z.number(),
  score: z.number(),
  /** A Swiss or a round robin gives the Sonneborn–Berger score here. */
  tieBreak: z.optional(z.number()),
  status: playerStatus,
  /** In an arena, the player's next game counts double. */
  onStreak: z.optional(z.boolean()),
  /** In a knockout, the player has been knocked out. */
  isOut: z.optional(z.boolean()),
  /** The game that the player is in now. */
  roomId: z.optional(z.string()),
});

const game = z.object({
  /** This is null for a bye, or for a game that was forfeited before it began. */
  roomId: z.nullable(z.string()),
  round: z.number(),
  /** The game's place in its round. In a knockout, the winners at tables 0 and 1 meet at table 0 next. */
  table: z.number(),
  /** The second player is null in a bye. */
  players: byColor,
  names: byColor,
  /**
   * The result is null while the game is on. `none` is a loss for both, and `void` means that the game was
   * still on when the tournament ended.
   */
  result: z.nullable(z.enum(['win', 'draw', 'none', 'void'])),
  winnerColor: z.nullable(z.string()),
  isForfeit: z.boolean(),
});

export const tournamentSummary = z.object({
  id: z.string().check(z.length(ROOM_CODE_LENGTH)),
  name: z.string(),
  gameType,
  options: z.optional(gameOptions),
  format,
  clock: clockChoice,
  status,
  isListed: z.boolean(),
  startsAt: z.nullable(timestamp),
  finishedAt: z.optional(timestamp),
  playerCount: z.number(),
  hostId: z.string(),
  /** Only the members of this group can see it. */
  groupId: z.optional(z.string()),
});

const tournament = z.extend(tournamentSummary, {
  /** The version rises with every change, so that a late message can be told from a new one. */
  version: z.number(),
  minutes: z.optional(z.number()),
  /** Once the tournament has begun, this is as many rounds as its number of players allows. */
  rounds: z.optional(z.number()),
  round: z.number(),
  takesEntries: z.boolean(),
  gamesOn: z.number(),
  /** No further round can be paired. A running tournament waits a while for paused players, and then ends. */
  isStalled: z.optional(z.boolean()),
  /** Milliseconds until the start, the next round, or the end of an arena or a stall. It stands still in a pause. */
  timeLeft: z.nullable(z.number()),
  standings: z.array(standing),
  /** The latest 2,000 games that have a room, oldest first. Only the full view lists any. */
  games: z.array(game),
  /** The byes, and the games that were decided without a room. */
  walkovers: z.optional(z.array(game)),
  /** A knockout lists the deciding game at each table of its last five rounds, including byes. */
  bracket: z.optional(z.array(game)),
  /** The projector's view lists the six running games of the highest-ranked players. */
  boards: z.optional(z.array(z.extend(game, { position: z.unknown() }))),
  /** A group's tournament describes its group. An owner may do whatever the host may. */
  group: z.optional(
    z.object({ id: z.string(), name: z.string(), kind: z.enum(GROUP_KINDS), isOwner: z.boolean() }),
  ),
  /** The caller's own row, if they have entered. `hasBye` is about the current round. */
  you: z.nullable(z.extend(standing, { hasBye: z.boolean() })),
});

export const tournamentPlace = z.object({
  /** Other players get null for the id and name of a private tournament. */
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
    reply: z.object({ yours: z.array(tournamentSummary), listed: z.array(tournamentSummary) }),
  },
  'POST /tournaments': {
    access: 'guest',
    summary:
      'Create a tournament. `minutes` is for an arena, and `rounds` for a Swiss. A guest must give a club’s `groupId`',
    body: z.object({
      name: checkedString(titleProblems, cleanName),
      gameType,
      options: z.optional(z.looseObject(gameOptions.shape)),
      format,
      clock: z.optional(clock),
      minutes: upTo(TOURNAMENT_LIMITS.minutes),
      rounds: upTo(TOURNAMENT_LIMITS.rounds),
      startsAt: z.optional(z.iso.datetime({ offset: true })),
      isListed: z.optional(z.boolean()),
      groupId: z.optional(id),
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
    body: z.object({ name: z.optional(checkedString(nicknameProblems, cleanName)) }),
  },
  'POST /tournaments/:id/again': {
    ...action('Make another of a group’s tournaments like this one. If one like it is waiting, you get that'),
    body: z.object({ requestId }),
    status: 201,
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
export type TournamentSummary = z.output<typeof tournamentSummary>;
export type TournamentGame = z.output<typeof game>;
export type TournamentPlace = z.output<typeof tournamentPlace>;
export type Standing = z.output<typeof standing>;
