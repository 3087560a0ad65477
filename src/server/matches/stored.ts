// The parts of a match that are stored as JSON.
import * as z from 'zod/mini';
import { SIDES } from '../../protocol/constants';
import { LOSS_REASONS, award, gameOptions, retry, shownRating, tournamentTie } from '../../protocol/room';

const seat = z.int();
const bySeat = <T extends z.ZodMiniType>(each: T) => z.readonly(z.array(each));

/** All that changes during a match, apart from its moves. */
export const timingSchema = z.object({
  /** Each seat's time as it stood after its last move. */
  clock: z.nullable(z.object({ left: bySeat(z.number()), increment: z.number() })),
  /** The seat to move had `turnMs` to do it in at `turnSince`. Null is no limit. */
  turnMs: z.nullable(z.number()),
  turnSince: z.number(),
  /** Since when each seat's player has not been at the board, even once the match is over. */
  awaySince: bySeat(z.nullable(z.number())),
  hasMoved: bySeat(z.boolean()),
  /** Online, the milliseconds that each move took. It ends with the last move, and may not reach back to the first. */
  spent: z.optional(z.array(z.number())),
  takeBacks: z.optional(z.number()),
  /** The seat whose leaving ended the match, so that those who stay can be told. */
  leaver: z.optional(seat),
  /** The seat that left, or never moved, in a game that was called off. */
  calledOffBy: z.optional(seat),
  /** How a seat would have lost, in a game that was drawn because the other could not have won. */
  drawnAfter: z.optional(z.enum(LOSS_REASONS)),
  rematchId: z.optional(z.string()),
  /** The latest offer of a draw. */
  draw: z.optional(z.object({ by: seat, ply: z.number(), isOpen: z.boolean() })),
});
export type Timing = z.output<typeof timingSchema>;

/** In milliseconds. */
export const clockSchema = z.object({ initial: z.number(), increment: z.number() });
export type Clock = z.output<typeof clockSchema>;

/** What is settled before the first move. */
export const termsSchema = z.object({
  rated: z.boolean(),
  /**
   * `firstMove` is how long each seat has for its first move. After that it has its `clock`, or else `eachMove`
   * for every move. Null is no limit of any kind.
   */
  timeControl: z.nullable(
    z.object({ firstMove: z.number(), clock: z.optional(clockSchema), eachMove: z.optional(z.number()) }),
  ),
  options: z.optional(gameOptions),
  /** In a challenge, the only user who may join. */
  invitee: z.optional(z.string()),
  /** Whether the host of a private room moves first, as they do unless this says otherwise. */
  side: z.optional(z.enum(SIDES)),
  ratings: z.optional(bySeat(z.nullable(shownRating))),
  /** While it waits in the queue, for pairing. */
  hostRating: z.optional(z.object({ rating: z.number(), deviation: z.number(), starts: z.number() })),
  /** While it waits in the queue: whether a guest may be paired with it, and whether its id works as an invite. */
  allowGuests: z.optional(z.literal(true)),
  allowInvite: z.optional(z.literal(true)),
  rematchOf: z.optional(z.string()),
  /** The games before this one. */
  series: z.optional(z.object({ wins: bySeat(z.number()), draws: z.number() })),
  retryOf: z.optional(retry),
  tournament: z.optional(tournamentTie),
  warmUp: z.optional(z.literal(true)),
  assisted: z.optional(z.literal(true)),
  /** The seat that the deal was to favour. A rematch keeps it, so that the players have it in turn. */
  favoured: z.optional(seat),
  /** When its last player arrived, in a room that had been waiting. */
  startedAt: z.optional(z.number()),
});
export type Terms = z.output<typeof termsSchema>;

export const awardsSchema = bySeat(z.nullable(award));
