// This file says what a match is. Its changes are pure functions in changes.ts and deadlines.ts, and store.ts stores them.
import { games } from '../../games';
import type { GameType } from '../../games';
import { CHANCE, seenBy } from '../../games/game';
import type { Level, Mover, Opponent, Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import { opponentAt } from '../../games/opponents';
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
  /** These other players, by id, are shown another name: a pupil's teachers, and in a tournament someone who has blocked them. */
  knownAs?: Record<string, string>;
  /** Only a pupil has this. In a match that is held in memory, it may be a class that they have since left. */
  classId?: string;
}

export function playerOf(id: string, user: Named): Player {
  const { fullName: name, avatar } = personOf(id, user);
  return { id, name, avatar, classId: user.class_id ?? undefined };
}

/** Lists everyone whom a match's state names: its players, and those who are waiting to play next. */
export const idsNamedIn = (match: Match): string[] => [
  ...match.players.flatMap((player) => player?.id ?? []),
  ...(match.timing.nextUp ?? []),
];

/** This is what a position asks for next. Each move needs it many times, and some games take long to work it out. */
export interface Turn {
  mover: Mover;
  /** The seat to move has nothing to choose, so the server makes its move. */
  isForced: boolean;
  /** The position stays on show for this many milliseconds before the next move, as with two cards in Memory. */
  pause: number;
}

export function turnAt(gameType: GameType, position: unknown): Turn {
  const game = games[gameType];
  const mover = game.turn(position);
  return {
    mover,
    isForced: mover !== CHANCE && game.forcedMove?.(position) !== undefined,
    pause: game.pause?.(position) ?? 0,
  };
}

/** A match's position, movers and turn are derived from the start and the moves, and never stored. Every list here is by seat. */
export interface Match extends Played {
  id: string;
  gameType: GameType;
  /** This is how the match came about. The API and the database call it `kind`. */
  source: RoomKind;
  pace: Pace;
  status: RoomStatus;
  version: number;
  /** A seat has either a player or a level at which the computer plays it. An empty seat has neither. */
  players: readonly (Player | null)[];
  bots: readonly (Level | null)[];
  teams: readonly number[];
  terms: Terms;
  start: unknown;
  turn: Turn;
  timing: Timing;
  /** This is null unless the match has ended with a result. */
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

/** Returns the computer's level in a solo match, which decides its points. An online match has none, whoever sits in it. */
export const levelOf = (match: Match): Level | null =>
  isOnline(match) ? null : (match.bots.find(Boolean) ?? null);

/** Returns the character who plays for the computer. Unless the terms name one, the level decides. */
export const opponentIn = (match: Match, level: Level): Opponent =>
  match.terms.opponent ?? opponentAt(games[match.gameType], level);

/** Returns the character that a solo match is against. */
export const soloOpponentOf = (match: Match): Opponent | undefined =>
  isOnline(match) ? undefined : opponentIn(match, levelOf(match)!);

export const isDrawn = ({ reason }: Match): boolean => reason === 'draw' || reason === 'agreement';

/** Returns the first of the seats in first place, or null in a draw and in a match that has no result. */
export const winningSeat = ({ places }: Pick<Match, 'places'>): Seat | null => places && winnerOf({ places });

/** A match is under way once every seat has moved. Until then it can be called off, and no clock runs. */
export const isUnderway = ({ timing }: Match): boolean => !timing.hasMoved.includes(false);

/** A binding match counts from its start. Otherwise a player could walk away from bad deals or pairings, and keep the good ones. */
export const isBinding = (match: Match): boolean =>
  match.status === 'playing' &&
  (match.source === 'tournament' || (match.terms.rated && games[match.gameType].showsDeal === true));

export const leavingLoses = (match: Match): boolean => isUnderway(match) || isBinding(match);

export const moverIn = ({ turn }: Match): Mover => turn.mover;

/** The host of an invite over days may make the first move before anyone has come. */
export const takesFirstMove = ({ pace, source, terms }: Match): boolean =>
  pace === 'days' && source === 'private' && (terms.side ?? 'first') === 'first';

/** Returns the position as anyone may see it. */
export const publicPosition = ({ gameType, position }: Match): unknown =>
  seenBy(games[gameType], position, null);

export const hasSeat = ({ players }: Match, userId: string): boolean =>
  players.some((player) => player?.id === userId);

/** To anyone without a seat in it, a match does not exist. */
export function seatOf({ players }: Match, userId: string): Seat {
  const seat = players.findIndex((player) => player?.id === userId);
  if (seat < 0) throw new Refusal('room_not_found');
  return seat;
}

/** In a game for two, the next seat is the opponent's. */
export const nextSeat = ({ players }: Match, seat: Seat): Seat => (seat + 1) % players.length;

/** Returns the first seat that neither a player nor the computer has taken. */
export function emptySeatIn({ players, bots }: Pick<Match, 'players' | 'bots'>): Seat | null {
  const seat = players.findIndex((player, at) => !player && !bots[at]);
  return seat < 0 ? null : seat;
}

/** Returns the seats that people sit in, sorted by user id. Locking users in that order cannot deadlock. */
export function peopleIn({ players }: Match): { seat: Seat; userId: string }[] {
  const people: { seat: Seat; userId: string }[] = [];
  players.forEach((player, seat) => player && people.push({ seat, userId: player.id }));
  return people.sort((a, b) => (a.userId < b.userId ? -1 : 1));
}

export function resultFor(match: Match, seat: Seat): Result {
  if (!match.places) return 'none';
  if (winningSeat(match) === null) return 'draw';
  return match.places[seat] === 1 ? 'win' : 'loss';
}

/** Counts the games between these players so far. This match is included once it is over. */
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
