// These parts of a match are stored as JSON.
import * as z from 'zod/mini';
import { OPPONENTS } from '../../games/game';
import { SIDES } from '../../protocol/constants';
import {
  LOSS_REASONS,
  award,
  daysPerMove,
  gameOptions,
  retry,
  shownRating,
  tournamentLink,
} from '../../protocol/room';

const seat = z.int();
const bySeat = <T extends z.ZodMiniType>(each: T) => z.readonly(z.array(each));

const tableTiming = z.object({
  /** This counts the turns that each seat has missed running. */
  missed: bySeat(z.number()),
  /** The computer is playing this seat's turn, whose time ran out. */
  late: z.optional(seat),
  /** These seats' players have gone for good. Those who had no place yet are in `quit` too, in the order of leaving. */
  left: z.array(seat),
  quit: z.array(seat),
});
export type TableTiming = z.output<typeof tableTiming>;

/** Timing is all that changes during a match, apart from its moves. */
export const timingSchema = z.object({
  /** This has each seat's time as it stood after its last move. */
  clock: z.nullable(z.object({ left: bySeat(z.number()), increment: z.number() })),
  /** The turn began at `turnSince` and lasts for `turnMs`. Null means that it has no limit. */
  turnMs: z.nullable(z.number()),
  turnSince: z.number(),
  /** This says when each seat's player left the board, if they have. It is kept after the match is over. */
  awaySince: bySeat(z.nullable(z.number())),
  hasMoved: bySeat(z.boolean()),
  /** In an online match, this lists the milliseconds that each move took. It ends with the last move, and may lack the first ones. */
  spent: z.optional(z.array(z.number())),
  /** In a match over days, this says that a fifth of the turn is left or that none is. It makes each known only once. */
  lateness: z.optional(z.enum(['reminder', 'overdue'])),
  /** This many milliseconds of each turn are credited to each seat, as measured at its last move. */
  lag: z.optional(bySeat(z.number())),
  takeBacks: z.optional(z.number()),
  /** This seat has asked to take its move back. It is kept once it is turned down, and any move clears it. */
  takeBackRequest: z.optional(z.object({ by: seat, isOpen: z.boolean() })),
  /** This seat's leaving ended the match. Those who stay are told so. */
  leaver: z.optional(seat),
  /** This seat left, or never moved, in a game that was called off. */
  calledOffBy: z.optional(seat),
  /** This is how a seat would have lost, in a game that was drawn because its opponent could not have won. */
  drawnAfter: z.optional(z.enum(LOSS_REASONS)),
  rematchId: z.optional(z.string()),
  table: z.optional(tableTiming),
  /** These users have asked to play next, in this order. */
  nextUp: z.optional(z.array(z.string())),
  /** This is the latest offer of a draw. */
  draw: z.optional(z.object({ by: seat, ply: z.number(), isOpen: z.boolean() })),
});
export type Timing = z.output<typeof timingSchema>;

/** Both times are in milliseconds. */
export const clockSchema = z.object({ initial: z.number(), increment: z.number() });
export type Clock = z.output<typeof clockSchema>;

/** Terms are what is settled before the first move. */
export const termsSchema = z.object({
  rated: z.boolean(),
  /**
   * `firstMove` is how long each seat has for its first move. After that it has its `clock`, or else `eachMove`
   * for every move. Null is no limit of any kind.
   */
  timeControl: z.nullable(
    z.object({ firstMove: z.number(), clock: z.optional(clockSchema), eachMove: z.optional(z.number()) }),
  ),
  /** Only a match over days has this. */
  daysPerMove: z.optional(daysPerMove),
  options: z.optional(gameOptions),
  /** In a challenge, only this user may join. */
  invitee: z.optional(z.string()),
  /** While this room waits, it is listed as an open table of this group. */
  groupId: z.optional(z.string()),
  /** The host of a private room moves first unless this says otherwise. */
  side: z.optional(z.enum(SIDES)),
  ratings: z.optional(bySeat(z.nullable(shownRating))),
  /** A search is paired by this rating while it waits in the queue. */
  hostRating: z.optional(z.object({ rating: z.number(), deviation: z.number(), starts: z.number() })),
  /** A pupil's search is paired only within this class. */
  classId: z.optional(z.string()),
  /** These say whether a search may be paired with a guest, and whether its id works as an invite. */
  allowGuests: z.optional(z.literal(true)),
  allowInvite: z.optional(z.literal(true)),
  allowComputer: z.optional(z.literal(true)),
  /** The host has removed these users, so the room's link no longer works for them. */
  removed: z.optional(z.array(z.string())),
  rematchOf: z.optional(z.string()),
  /** A room that follows a table's last game says who is expected in each seat, and how often they have won. */
  expected: z.optional(bySeat(z.object({ userId: z.nullable(z.string()), wins: z.number() }))),
  /** This counts the same players' games before this one. */
  series: z.optional(z.object({ wins: bySeat(z.number()), draws: z.number() })),
  retryOf: z.optional(retry),
  tournament: z.optional(tournamentLink),
  /** The computer plays as this character. */
  opponent: z.optional(z.enum(OPPONENTS)),
  assisted: z.optional(z.literal(true)),
  /** The deal was made to favour this seat. A rematch keeps the seat and swaps the players, so each is favoured in turn. */
  favoured: z.optional(seat),
  /** In a room that had been waiting, this is when the last player arrived. */
  startedAt: z.optional(z.number()),
});
export type Terms = z.output<typeof termsSchema>;

export const awardsSchema = bySeat(z.nullable(award));
