// What a match is. Its changes are pure functions in changes.ts and deadlines.ts, and store.ts stores them.
import * as z from 'zod/mini';
import { games } from '../../games';
import type { GameType } from '../../games';
import type { Level, Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import type { AvatarName } from '../../protocol/avatars';
import { SECOND, SIDES } from '../../protocol/constants';
import { LOSS_REASONS, gameOptions, retry, shownRating, tournamentTie } from '../../protocol/room';
import type { Award, ClockChoice, EndReason, RoomKind, RoomStatus } from '../../protocol/room';
import type { Result } from '../platform/db/tables';
import { Refusal } from '../platform/errors';
import { personOf } from '../users/names';
import type { Named } from '../users/names';

export type Pair<T> = readonly [T, T];

export const pairOf = <T extends z.ZodMiniType>(
  each: T,
): z.ZodMiniReadonly<z.ZodMiniTuple<readonly [T, T], null>> => z.readonly(z.tuple([each, each]));

export const withSeat = <T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];

const seat = z.literal([0, 1]);

/** All that changes during a match, apart from its moves. */
export const timingSchema = z.object({
  /** Each side's time as it stood after its last move. */
  clock: z.nullable(z.object({ left: pairOf(z.number()), increment: z.number() })),
  /** The side to move had `turnMs` to do it in at `turnSince`. Null is no limit. */
  turnMs: z.nullable(z.number()),
  turnSince: z.number(),
  /** Since when each side has not been at the board, even once the match is over. */
  awaySince: pairOf(z.nullable(z.number())),
  hasMoved: pairOf(z.boolean()),
  /** Online, the milliseconds that each move took. It ends with the last move, and may not reach back to the first. */
  spent: z.optional(z.array(z.number())),
  takeBacks: z.optional(z.number()),
  /** The seat whose leaving ended the match, so that the one who stays can be told. */
  leaver: z.optional(seat),
  /** The seat that left, or never moved, in a game that was called off. */
  calledOffBy: z.optional(seat),
  /** How a side would have lost, in a game that was drawn because the other could not have won. */
  drawnAfter: z.optional(z.enum(LOSS_REASONS)),
  rematchId: z.optional(z.string()),
  /** The latest offer of a draw. */
  draw: z.optional(z.object({ by: seat, ply: z.number(), isOpen: z.boolean() })),
});
export type Timing = z.output<typeof timingSchema>;

/** In milliseconds. */
export const clockSchema = z.object({ initial: z.number(), increment: z.number() });
export type Clock = z.output<typeof clockSchema>;

export const inMilliseconds = (clock?: ClockChoice): Clock | undefined =>
  clock && { initial: Math.round(clock.initial * SECOND), increment: Math.round(clock.increment * SECOND) };

export const inSeconds = ({ initial, increment }: Clock): ClockChoice => ({
  initial: initial / SECOND,
  increment: increment / SECOND,
});

/** What is settled before the first move. */
export const termsSchema = z.object({
  rated: z.boolean(),
  /** `firstMove` is how long each side has for its first move. Null is no limit of any kind. */
  timeControl: z.nullable(z.object({ firstMove: z.number(), clock: z.optional(clockSchema) })),
  options: z.optional(gameOptions),
  /** In a challenge, the only user who may join. */
  invitee: z.optional(z.string()),
  /** Whether the host of a private room moves first, as they do unless this says otherwise. */
  side: z.optional(z.enum(SIDES)),
  ratings: z.optional(pairOf(z.nullable(shownRating))),
  /** While it waits in the queue, for pairing. */
  hostRating: z.optional(z.object({ rating: z.number(), deviation: z.number(), starts: z.number() })),
  /** While it waits in the queue: whether a guest may be paired with it, and whether its id works as an invite. */
  allowGuests: z.optional(z.literal(true)),
  allowInvite: z.optional(z.literal(true)),
  rematchOf: z.optional(z.string()),
  /** The games before this one. */
  series: z.optional(z.object({ wins: pairOf(z.number()), draws: z.number() })),
  retryOf: z.optional(retry),
  tournament: z.optional(tournamentTie),
  warmUp: z.optional(z.literal(true)),
  assisted: z.optional(z.literal(true)),
  /** The seat that the deal was to favour. A rematch keeps it, so that the players have it in turn. */
  favoured: z.optional(seat),
  /** When its second player arrived, in a room that had been waiting. */
  startedAt: z.optional(z.number()),
});
export type Terms = z.output<typeof termsSchema>;

export interface Player {
  id: string;
  name: string;
  avatar: AvatarName;
  /** What their opponent is shown in place of the name. Only a tournament seats someone with a player who has blocked them. */
  hiddenAs?: string;
}

export function playerOf(id: string, user: Named): Player {
  const { fullName: name, avatar } = personOf(id, user);
  return { id, name, avatar };
}

/** Its position and movers are derived from the start and the moves, and never stored. */
export interface Match extends Played {
  id: string;
  gameType: GameType;
  /** How it came about. The API and the database call this its `kind`. */
  source: RoomKind;
  level: Level | null;
  status: RoomStatus;
  version: number;
  /** Null is an empty seat, or the computer. */
  players: Pair<Player | null>;
  terms: Terms;
  start: unknown;
  timing: Timing;
  winner: Seat | null;
  reason: EndReason | null;
  awards: Pair<Award | null>;
  createdAt: number;
  finishedAt: number | null;
}

export type FinishedMatch = Match & { finishedAt: number };

export const isOnline = ({ level }: Pick<Match, 'level'>): boolean => level === null;

export const isDrawn = ({ reason }: Match): boolean => reason === 'draw' || reason === 'agreement';

export const isUnderway = ({ timing }: Match): boolean => timing.hasMoved[0] && timing.hasMoved[1];

/** A player who could walk away from a rated deal, or a tournament's pairing, would keep only the good ones. */
export const isBinding = (match: Match): boolean =>
  match.status === 'playing' &&
  (match.source === 'tournament' || (match.terms.rated && games[match.gameType].showsDeal === true));

export const leavingLoses = (match: Match): boolean => isUnderway(match) || isBinding(match);

export const seatToMove = (match: Match): Seat => games[match.gameType].turn(match.position);

export const hasSeat = ({ players }: Match, userId: string): boolean =>
  players[0]?.id === userId || players[1]?.id === userId;

/** To anyone without a seat in it, a match does not exist. */
export function seatOf(match: Match, userId: string): Seat {
  if (!hasSeat(match, userId)) throw new Refusal('room_not_found');
  return match.players[0]?.id === userId ? 0 : 1;
}

/** The seats that people sit in, in the order of their ids, which is the order to lock them in. */
export const peopleIn = ({ players }: Match): { seat: Seat; userId: string }[] =>
  players
    .flatMap((player, seat) => (player ? [{ seat: seat as Seat, userId: player.id }] : []))
    .sort((a, b) => (a.userId < b.userId ? -1 : 1));

export function resultFor(match: Match, seat: Seat): Result {
  if (match.winner !== null) return match.winner === seat ? 'win' : 'loss';
  return isDrawn(match) ? 'draw' : 'none';
}

/** The games between these two players so far, this one included once it is over. */
export function seriesOf(match: Match): NonNullable<Terms['series']> {
  const { wins, draws } = match.terms.series ?? { wins: [0, 0], draws: 0 };
  return {
    wins: match.winner === null ? wins : withSeat(wins, match.winner, wins[match.winner] + 1),
    draws: draws + Number(isDrawn(match)),
  };
}

export const withAward = (match: FinishedMatch, seat: Seat, award: Partial<Award>): FinishedMatch => ({
  ...match,
  awards: withSeat(match.awards, seat, {
    points: 0,
    limitReached: false,
    badges: [],
    ...match.awards[seat],
    ...award,
  }),
});
