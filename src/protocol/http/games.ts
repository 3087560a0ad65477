import * as z from 'zod/mini';
import { VERDICTS } from '../../games/bot';
import { GAME_TYPES, catalog } from '../../games/catalog';
import { THEMES } from '../../games/chess/theme-names';
import { FILE_FORMATS, LEVELS, OPPONENTS } from '../../games/game';
import { LANGUAGES } from '../constants';
import { roomId, timestamp } from '../fields';
import {
  END_REASONS,
  LOSS_REASONS,
  clockChoice,
  daysPerMove,
  gameOptions,
  roomKind,
  roomStatus,
  watchedState,
} from '../room';
import { avatar, gameType, person } from './call';
import type { Call } from './call';

const byColor = z.record(z.string(), z.nullable(z.string()));
const level = z.nullable(z.enum(LEVELS));

export const evaluation = z.object({ lead: z.number(), winIn: z.optional(z.number()) });
const odds = z.object({ equity: z.number(), winChance: z.number() });
const grade = z.enum(['best', 'good', 'inaccuracy', 'mistake', 'blunder']);

export const moveOption = z.object({
  move: z.unknown(),
  result: z.enum(VERDICTS),
  /**
   * How many moves the winner needs from here, including this one if it is theirs. It is null in a draw, or
   * if it is not known.
   */
  in: z.nullable(z.number()),
});

/** This is all that is stored of a reviewed move. Its grade and explanation are worked out from it. */
export const judgedMove = z.object({
  ply: z.number(),
  move: z.unknown(),
  before: z.enum(VERDICTS),
  after: z.enum(VERDICTS),
  best: z.array(z.unknown()),
  /**
   * An exact review lists every move that could have been made. Only short wins and losses have their `in`.
   */
  options: z.optional(z.array(moveOption)),
  /** An estimated review has this. Both evaluations are the mover's, and `reply` is the engine's answer. */
  estimate: z.optional(
    z.object({
      before: evaluation,
      after: evaluation,
      reply: z.optional(z.unknown()),
      /** A fault has the best play after it, and the best play instead of it. */
      line: z.optional(z.array(z.unknown())),
      bestLine: z.optional(z.array(z.unknown())),
      /** This is set if the move gives away a piece for nothing. It counts the loss in pawns. */
      givesAway: z.optional(z.number()),
    }),
  ),
  /** In a game with dice, a player's move has their odds after the best move and after this one. */
  odds: z.optional(z.object({ best: odds, played: odds })),
  /** This is set with `odds` if the server made the move for the player. */
  isForced: z.optional(z.literal(true)),
  /** A roll has the equity that it gave the seat to play it, over an average roll. */
  luck: z.optional(z.number()),
});

/** This is a tactic of chess that the engine's line shows. A kind of piece is one of the letters `pnbrqk`. */
export const tactic = z.object({
  theme: z.enum(THEMES),
  /** The tactic was the mover's own to play. Otherwise the move allowed it. */
  isMissed: z.boolean(),
  /** The moves up to the one that makes the tactic, in algebraic notation. */
  notation: z.string(),
  /** The pieces under attack. In a pin or a skewer, the one in front comes first. */
  targets: z.array(z.object({ kind: z.string(), square: z.string() })),
  /** The kind of piece that is won. A mate has none. */
  won: z.optional(z.string()),
});

export const why = z.object({
  kind: z.enum([
    'missedWin',
    'missedBlock',
    'underThreat',
    'doubleThreat',
    'forcedLoss',
    'balance',
    'tooFar',
    'lostGround',
  ]),
  /** The winner's moves in the win that was missed, or in the loss that was allowed. */
  in: z.optional(z.number()),
  /** The opponent's move that punishes the fault. */
  reply: z.optional(z.unknown()),
  /** Where the winning pieces would go, as row and column. */
  cells: z.optional(z.array(z.readonly(z.tuple([z.number(), z.number()])))),
  tactic: z.optional(tactic),
  /** In chess, these moves show the fault. They begin with the move itself, or with the better one that was missed. */
  line: z.optional(z.array(z.unknown())),
});

const reviewedMove = z.extend(judgedMove, {
  /** In a game with dice, rolls and forced moves have no grade. */
  grade: z.optional(grade),
  /** `better` and `why` come with an inaccuracy or worse. */
  better: z.optional(z.array(z.unknown())),
  why: z.optional(why),
});

const reviewSummary = z.object({
  /** `ending` means resignation, time or agreement, and `nothing` means that no fault decided the game. */
  decidedBy: z.enum(['move', 'ending', 'nothing']),
  ply: z.nullable(z.number()),
  /** Each colour's accuracy out of 100. It is null for a side that never moved. */
  accuracy: z.record(z.string(), z.nullable(z.number())),
  /** A game of chess has the plies of all its faults, the worst first. */
  worst: z.optional(z.array(z.number())),
  /** A game with dice has the equity that each colour's moves gave up, and the equity that its rolls brought. */
  cost: z.optional(z.record(z.string(), z.number())),
  luck: z.optional(z.record(z.string(), z.number())),
});

const reviewProgress = z.object({ done: z.number(), total: z.number() });

/** A finished game between two people, in brief. */
export const pastGame = z.object({
  roomId: z.string(),
  gameType,
  /** The final position. */
  position: z.unknown(),
  players: byColor,
  names: byColor,
  winnerColor: z.nullable(z.string()),
  finishedAt: timestamp,
});

const openGame = z.object({
  roomId: z.string(),
  gameType,
  isMyTurn: z.boolean(),
  /** This is when the side to move runs out of days, or when a waiting room closes. Between friends it may be past. */
  deadline: timestamp,
  status: roomStatus,
  kind: roomKind,
  daysPerMove,
  options: z.optional(gameOptions),
  position: z.unknown(),
  opponent: z.nullable(person),
});
export type OpenGame = z.output<typeof openGame>;

const lobby = z.object({
  /** How many players have a connection open. */
  online: z.number(),
  seeks: z.array(
    z.object({
      gameType,
      options: z.optional(gameOptions),
      clock: clockChoice,
      rated: z.boolean(),
      /** How many players are waiting on these terms, and how many of those would play a guest. */
      waiting: z.number(),
      openToGuests: z.number(),
    }),
  ),
});

export const pageQuery = z.object({
  page: z._default(z.coerce.number().check(z.int(), z.gte(1), z.lte(100_000)), 1),
});

export const gamesPage = z.object({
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
});

export const gameCalls = {
  'GET /users/games': {
    access: 'guest',
    summary: 'Your games that had a result, newest first, ten to a page',
    query: pageQuery,
    reply: gamesPage,
  },
  'GET /games/open': {
    access: 'guest',
    summary: 'Your games over days, with your turns first and your invites last, and your searches for more',
    reply: z.object({ games: z.array(openGame), searches: z.array(openGame) }),
  },
  'GET /games/:roomId': {
    access: 'open',
    summary: 'A finished game: its first position, its moves and its result',
    params: z.object({ roomId }),
    reply: z.object({
      roomId: z.string(),
      gameType,
      options: z.optional(gameOptions),
      startPosition: z.unknown(),
      moves: z.array(z.unknown()),
      players: byColor,
      names: byColor,
      avatars: z.record(z.string(), z.nullable(avatar)),
      level,
      opponent: z.optional(z.enum(OPPONENTS)),
      rated: z.boolean(),
      winnerColor: z.nullable(z.string()),
      places: z.optional(z.record(z.string(), z.number())),
      reason: z.nullable(z.enum(END_REASONS)),
      detail: z.optional(z.string()),
      drawnAfter: z.optional(z.enum(LOSS_REASONS)),
      /** A game of chess has its final position here. */
      fen: z.optional(z.string()),
      /** The game can be downloaded from this call's path followed by `/pgn` or `/mat`. */
      file: z.optional(z.enum(FILE_FORMATS)),
      finishedAt: timestamp,
    }),
  },
  'GET /games/:roomId/review': {
    access: 'guest',
    summary:
      'What each move of a finished game did to its outcome. Until that is ready: 202, with `progress` and the faults `found`',
    params: z.object({ roomId }),
    query: z.object({ unlessScoring: z.optional(z.stringbool()) }),
    reply: z.object({
      moves: z.optional(z.array(reviewedMove)),
      summary: z.optional(reviewSummary),
      progress: z.optional(reviewProgress),
      /** While a game of chess is reviewed, these are the faults that have been found so far, the worst first. */
      found: z.optional(z.array(reviewedMove)),
      isEstimate: z.optional(z.literal(true)),
    }),
    otherStatus: 202,
  },
  'GET /games/:roomId/pgn': {
    access: 'open',
    summary: 'A finished game of chess, as a file in Portable Game Notation',
    params: z.object({ roomId }),
    reply: z.string(),
  },
  'GET /games/:roomId/mat': {
    access: 'open',
    summary: 'A finished game or match of standard backgammon, as a .mat file',
    params: z.object({ roomId }),
    reply: z.string(),
  },
  'GET /deals/:gameType': {
    access: 'guest',
    summary: 'A new start, secrets and all, for a local game that the browser cannot deal',
    params: z.object({ gameType: z.enum(GAME_TYPES.filter((type) => catalog[type].isDealtByBot)) }),
    query: z.object({ language: z.enum(LANGUAGES) }),
    reply: z.object({ start: z.unknown() }),
  },
  'GET /live-games': {
    access: 'guest',
    summary: 'The newest random games in progress, each as the state that `watch-room` gives',
    reply: z.array(watchedState),
  },
  'GET /recent-games': {
    access: 'guest',
    summary: 'The random games that ended last, newest first',
    reply: z.array(pastGame),
  },
  'GET /lobby': {
    access: 'open',
    summary: 'How many are online, and the games that they wait for',
    reply: lobby,
  },

  'GET /invites/:code': {
    summary: 'What an invite link leads to. `isYours` needs an access token',
    access: 'open',
    params: z.object({ code: roomId }),
    reply: z.object({
      roomId: z.string(),
      gameType,
      options: z.optional(gameOptions),
      clock: z.optional(clockChoice),
      daysPerMove: z.optional(daysPerMove),
      /** An open invite gives the position if its sender has already moved. */
      position: z.optional(z.unknown()),
      isPlaying: z.boolean(),
      /** The room's game has been played, and can be replayed under the same code. */
      isOver: z.optional(z.boolean()),
      isOpen: z.boolean(),
      isYours: z.boolean(),
      /** Says whether the invite is a challenge to the caller, who may then decline it. */
      isChallenge: z.boolean(),
      inviter: z.nullable(z.string()),
      inviterAvatar: z.optional(avatar),
    }),
  },
  'POST /game-sessions': {
    access: 'guest',
    summary: 'The points your latest game of a kind earned. The posted score is ignored',
    body: z.object({ gameId: z.string(), result: z.string(), score: z.optional(z.unknown()) }),
    reply: z.object({ data: z.object({ score: z.number(), limitReached: z.boolean() }) }),
  },
  'POST /connect4-leave': {
    summary:
      'A page-hide beacon, as JSON or text/plain with `accessToken`. Rechecks presence and never resigns',
    access: 'open',
    status: 204,
    reply: z.undefined(),
  },
} as const satisfies Record<string, Call>;

export type Lobby = z.output<typeof lobby>;
export type PastGame = z.output<typeof pastGame>;
export type Grade = z.output<typeof grade>;
export type JudgedMove = z.output<typeof judgedMove>;
export type Why = z.output<typeof why>;
export type ReviewSummary = z.output<typeof reviewSummary>;
export type ReviewedMove = z.output<typeof reviewedMove>;
export type ReviewProgress = z.output<typeof reviewProgress>;
