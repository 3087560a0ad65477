// What a match is. Its changes are pure functions in changes.ts and deadlines.ts, and store.ts stores them.
import { games } from '../../games';
import type { GameType } from '../../games';
import type { Level, Mover, Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import { winnerOf } from '../../games/places';
import type { AvatarName } from '../../protocol/avatars';
import { SECOND } from '../../protocol/constants';
import type { Award, ClockChoice, EndReason, Pace, RoomKind, RoomStatus } from '../../protocol/room';
import type { Result } from '../storage/tables';
import { Refusal } from '../platform/errors';
import { personOf } from '../people';
import type { Named } from '../people';
import type { Clock, Terms, Timing } from './stored';

export const inMilliseconds = (clock?: ClockChoice): Clock | undefined =>
  clock && { initial: Math.round(clock.initial * SECOND), increment: Math.round(clock.increment * SECOND) };

export const inSeconds = ({ initial, increment }: Clock): ClockChoice => ({
  initial: initial / SECOND,
  increment: increment / SECOND,
});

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

/** Its position and movers are derived from the start and the moves, and never stored. Every list here is by seat. */
export interface Match extends Played {
  id: string;
  gameType: GameType;
  /** How it came about. The API and the database call this its `kind`. */
  source: RoomKind;
  pace: Pace;
  status: RoomStatus;
  version: number;
  /** A seat has a player, or a level at which the computer plays it, or while it is empty neither. */
  players: readonly (Player | null)[];
  bots: readonly (Level | null)[];
  teams: readonly number[];
  terms: Terms;
  start: unknown;
  timing: Timing;
  /** Null unless it has ended with a result. */
  places: readonly number[] | null;
  reason: EndReason | null;
  awards: readonly (Award | null)[];
  createdAt: number;
  finishedAt: number | null;
}

export type FinishedMatch = Match & { finishedAt: number };

/** These are the sources of a match that one person plays against the computer. */
export const SOLO_SOURCES = ['computer', 'practice'] as const satisfies RoomKind[];

export const isOnline = ({ source }: Pick<Match, 'source'>): boolean =>
  source !== 'computer' && source !== 'practice';

/** The computer's level in a solo match, which decides its points. An online match has none, whoever sits in it. */
export const levelOf = (match: Match): Level | null =>
  isOnline(match) ? null : (match.bots.find(Boolean) ?? null);

export const isDrawn = ({ reason }: Match): boolean => reason === 'draw' || reason === 'agreement';

/** The first of the seats in first place. It is null in a draw, and in a match that has no result. */
export const winningSeat = ({ places }: Pick<Match, 'places'>): Seat | null => places && winnerOf({ places });

export const isUnderway = ({ timing }: Match): boolean => !timing.hasMoved.includes(false);

/** A player who could walk away from a rated deal, or a tournament's pairing, would keep only the good ones. */
export const isBinding = (match: Match): boolean =>
  match.status === 'playing' &&
  (match.source === 'tournament' || (match.terms.rated && games[match.gameType].showsDeal === true));

export const leavingLoses = (match: Match): boolean => isUnderway(match) || isBinding(match);

export const moverIn = (match: Match): Mover => games[match.gameType].turn(match.position);

export const hasSeat = ({ players }: Match, userId: string): boolean =>
  players.some((player) => player?.id === userId);

/** To anyone without a seat in it, a match does not exist. */
export function seatOf({ players }: Match, userId: string): Seat {
  const seat = players.findIndex((player) => player?.id === userId);
  if (seat < 0) throw new Refusal('room_not_found');
  return seat;
}

/** In a game for two, this is the opponent's. */
export const nextSeat = ({ players }: Match, seat: Seat): Seat => (seat + 1) % players.length;

/** The first seat that neither a player nor the computer has taken. */
export function emptySeatIn({ players, bots }: Pick<Match, 'players' | 'bots'>): Seat | null {
  const seat = players.findIndex((player, at) => !player && !bots[at]);
  return seat < 0 ? null : seat;
}

/** The seats that people sit in, in the order of their ids, which is the order to lock them in. */
export const peopleIn = ({ players }: Match): { seat: Seat; userId: string }[] =>
  players
    .flatMap((player, seat) => (player ? [{ seat, userId: player.id }] : []))
    .sort((a, b) => (a.userId < b.userId ? -1 : 1));

export function resultFor(match: Match, seat: Seat): Result {
  if (!match.places) return 'none';
  if (winningSeat(match) === null) return 'draw';
  return match.places[seat] === 1 ? 'win' : 'loss';
}

/** The games between these players so far, this one included once it is over. */
export function seriesOf(match: Match): NonNullable<Terms['series']> {
  const before = match.terms.series;
  return {
    wins: match.players.map(
      (_, seat) => (before?.wins[seat] ?? 0) + Number(resultFor(match, seat) === 'win'),
    ),
    draws: (before?.draws ?? 0) + Number(isDrawn(match)),
  };
}

export const withAward = (match: FinishedMatch, seat: Seat, award: Partial<Award>): FinishedMatch => ({
  ...match,
  awards: match.awards.with(seat, {
    points: 0,
    limitReached: false,
    badges: [],
    ...match.awards[seat],
    ...award,
  }),
});
