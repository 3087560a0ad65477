import * as z from 'zod/mini';
import { GAME_TYPES } from '../games/catalog';
import { LANGUAGES, LEVELS, OPPONENTS } from '../games/game';
import { AVATARS } from './avatars';
import { DAYS_PER_MOVE } from './constants';

export const roomStatus = z.enum(['waiting', 'playing', 'finished']);
export type RoomStatus = z.output<typeof roomStatus>;

/** `practice` is a game against the computer that never scores, because it began from a board that the player chose. */
export const roomKind = z.enum(['random', 'private', 'tournament', 'computer', 'practice']);
export type RoomKind = z.output<typeof roomKind>;

/**
 * `line` is a win by the game's rules and `draw` a draw by them. `agreement` is a draw too.
 * `resign`, `clock` and `grace` name how the loser lost.
 * The rest have no winner: `aborted` before both sides moved, `abandoned` when nobody stayed,
 * and `cancelled` for a room that never got its second player.
 */
export const END_REASONS = [
  'line',
  'draw',
  'agreement',
  'resign',
  'clock',
  'grace',
  'aborted',
  'abandoned',
  'cancelled',
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** The ways to lose a game that the board has not decided. */
export const LOSS_REASONS = ['resign', 'clock', 'grace'] as const satisfies EndReason[];
export type LossReason = (typeof LOSS_REASONS)[number];

/** The computer plays for a person who is `late` for this turn, is `absent` after three such turns, or has `left`. */
const STAND_INS = ['late', 'absent', 'left'] as const;
export type StandIn = (typeof STAND_INS)[number];

export const shownRating = z.object({ rating: z.number(), provisional: z.boolean() });
export type ShownRating = z.output<typeof shownRating>;

/** A live match needs its players at the board. In a match over days, nobody has to be connected. */
const PACES = ['live', 'days'] as const;
export type Pace = (typeof PACES)[number];

export const daysPerMove = z.literal(DAYS_PER_MOVE);

/** Each game declares which options it has, and their values. */
export const gameOptions = z.catchall(
  z.object({ language: z.optional(z.enum(LANGUAGES)), seats: z.optional(z.int()) }),
  z.optional(z.union([z.string(), z.number(), z.boolean()])),
);

/** Both times are in seconds. */
export const clockChoice = z.object({ initial: z.number(), increment: z.number() });
export type ClockChoice = z.output<typeof clockChoice>;

export const retry = z.object({ roomId: z.string(), ply: z.number() });
export type Retry = z.output<typeof retry>;

export const tournamentLink = z.object({
  id: z.string(),
  round: z.number(),
  /** The tournament ended first, so the game does not count in it. */
  isOver: z.optional(z.literal(true)),
  /** The loser was removed by the host. */
  byRemoval: z.optional(z.literal(true)),
});

export const award = z.object({
  points: z.number(),
  /** The win was past the daily limit, so it gave nothing. */
  limitReached: z.boolean(),
  /** The win came with help from the site's engines, so it gave nothing. */
  assisted: z.optional(z.literal(true)),
  badges: z.array(z.string()),
  /** The avatars and board styles that these points unlocked, if there are any. */
  unlocks: z.optional(z.array(z.string())),
  /** The new rating, after a rated game. */
  rating: z.optional(z.extend(shownRating, { change: z.number() })),
  /** The two players have reached the day's limit of rated games together, so no rating moved. */
  ratingHeld: z.optional(z.literal(true)),
});
export type Award = z.output<typeof award>;

const byColor = <T extends z.ZodMiniType>(value: T) => z.record(z.string(), value);
const list = <T extends z.ZodMiniType>(item: T) => z.readonly(z.array(item));
const textOrNull = z.nullable(z.string());

/** A room as one of its players sees it. */
export const roomState = z.object({
  roomId: z.string(),
  gameType: z.enum(GAME_TYPES),
  kind: roomKind,
  level: z.nullable(z.enum(LEVELS)),
  /** A game against the computer names the character who plays it. */
  opponent: z.optional(z.enum(OPPONENTS)),
  status: roomStatus,
  /** The version rises with every change, so that a late message can be told from a new one. */
  version: z.number(),
  board: z.unknown(),
  /** If a game's position is more than its board, this is all of it that you may see. */
  position: z.optional(z.unknown()),
  /** A game of chess has its position here in FEN. */
  fen: z.optional(z.string()),
  /** A room with `retryOf` gives the position that `moves` begin from. */
  startPosition: z.optional(z.unknown()),
  ply: z.number(),
  moves: list(z.unknown()),
  /** The seat that made each move, or -1 for chance. It is left out while two seats simply alternate from the first. */
  movers: z.optional(list(z.int())),
  /** A seat's colour, or `chance`. */
  currentTurn: z.string(),
  players: byColor(textOrNull),
  /** A name is null for an empty seat or the computer, and empty for a deleted account. */
  names: byColor(textOrNull),
  avatars: byColor(z.nullable(z.enum(AVATARS))),
  /** An online game gives the level of each seat that the computer has taken. */
  bots: z.optional(byColor(z.nullable(z.enum(LEVELS)))),
  /** A table, and only a table, has this. It says why the computer is playing a person's seat. */
  standIns: z.optional(byColor(z.enum(STAND_INS))),
  /** These users have asked to play next, in this order. */
  nextUp: z.optional(list(z.string())),
  /** A game that has partners gives each colour's team. */
  teams: z.optional(byColor(z.number())),
  /**
   * A game that ended with a result gives each colour's place. Partners share one, and in a draw everyone is
   * first.
   */
  places: z.optional(byColor(z.number())),
  /** A live match leaves this out. */
  pace: z.optional(z.enum(PACES)),
  daysPerMove: z.optional(daysPerMove),
  /**
   * This is a private game with no clock, so nobody loses it by absence unless the other player sends `claim-win`.
   * They may once the grace in `away` is 0, or in a game over days once `turnLeft` is.
   */
  friendly: z.optional(z.literal(true)),
  /** The host of this waiting room may make the first move now. */
  takesFirstMove: z.optional(z.literal(true)),
  myColor: z.string(),
  yourColor: z.string(),
  /** With more than two seats, `opponentId` and `opponentColor` describe the next seat. */
  opponentId: textOrNull,
  opponentColor: z.string(),
  /** If several players share first place, this is the one in the lowest seat. */
  winner: textOrNull,
  winnerColor: textOrNull,
  winningPositions: list(z.readonly(z.tuple([z.number(), z.number()]))),
  reason: z.nullable(z.enum(END_REASONS)),
  /** If a game has several ways to win or draw by its rules, this says which, such as `stalemate`. */
  detail: z.optional(z.string()),
  /**
   * The game is a draw although a side resigned or ran out of time or grace, because the other had no way
   * left to win.
   */
  drawnAfter: z.optional(z.enum(LOSS_REASONS)),
  /** Both sides have moved. Only then do the clocks and the grace run. */
  underway: z.boolean(),
  /**
   * Leaving or never moving loses, even before the game is underway. This holds in a tournament, and in a
   * rated game whose deal is shown.
   */
  binding: z.optional(z.literal(true)),
  /** The player has had help from the site's engines in this computer game, so a win gives nothing. */
  assisted: z.optional(z.literal(true)),
  /** How often moves have been taken back against the computer. */
  takeBacks: z.optional(z.number()),
  /** Milliseconds left for each side, or null in a game with no clock. */
  clocks: z.nullable(byColor(z.number())),
  /** Milliseconds until the side to move runs out of time, by clock or by move limit. */
  turnLeft: z.nullable(z.number()),
  /** The players who are not connected, each with the milliseconds of grace left, or null before it runs. */
  away: byColor(z.nullable(z.number())),
  /** What this player got, once the game is over. */
  award: z.nullable(award),
  rated: z.boolean(),
  clock: z.optional(clockChoice),
  /** Only a game that has options gives them. */
  options: z.optional(gameOptions),
  /** A rated game gives the players' ratings as they stood when it began. */
  ratings: z.optional(byColor(z.nullable(shownRating))),
  /** A rematch gives the score between the two players so far, including this game once it is over. */
  series: z.optional(z.object({ wins: byColor(z.number()), draws: z.number() })),
  /** The colour whose offer of a draw stands. */
  drawOffer: z.optional(z.string()),
  /** This colour has asked to take its last move back. */
  takeBackOffer: z.optional(z.string()),
  /** Milliseconds that the room has been waiting. */
  waited: z.optional(z.number()),
  /**
   * These apply while a search waits. With `allowGuests` a guest may take the other seat, and with
   * `allowInvite` the room's id works as an invite.
   */
  allowGuests: z.optional(z.literal(true)),
  allowInvite: z.optional(z.literal(true)),
  /** This search for a table may be filled with the computer. */
  allowComputer: z.optional(z.literal(true)),
  tournament: z.optional(tournamentLink),
  /** In a challenge, the only user who may join. */
  invitee: z.optional(z.string()),
  /** Practice that began from another game names that game, and how many moves had been made in it. */
  retryOf: z.optional(retry),
  /** The user whose offer of a rematch stands. It is given only when a finished room is read. */
  rematchOfferedBy: z.optional(z.string()),
  /** A finished room names the room in which its players went on to play again. */
  rematchId: z.optional(z.string()),
});
export type RoomState = z.output<typeof roomState>;

/** A room as someone without a seat sees it. */
export const watchedState = z.extend(roomState, {
  myColor: z.null(),
  yourColor: z.null(),
  opponentId: z.null(),
  opponentColor: z.null(),
  award: z.null(),
});
export type WatchedState = z.output<typeof watchedState>;
