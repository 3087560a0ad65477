// A match and every way it can change, as pure functions. Storing and announcing a change is the store's job.
import { games } from '../../games';
import type { GameType } from '../../games';
import { otherSeat, showsDeal } from '../../games/game';
import type { Level, Seat } from '../../games/game';
import { findLegalMove, playOn } from '../../games/moves';
import type { Played } from '../../games/moves';
import { FIRST_MOVE_LIMIT, LIFETIMES, MOVE_LIMIT } from '../../protocol/constants';
import type { Award, EndReason, Retry, RoomKind, RoomStatus, ShownRating } from '../../protocol/room';
import { Refusal } from '../platform/errors';
import type { Rating } from '../ratings/ratings';

export type Pair<T> = readonly [T, T];

export const withSeat = <T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];

export interface Timing {
  /** Each side's time as it stood after its last move. */
  clock: { left: Pair<number>; increment: number } | null;
  /** The side to move had `turnMs` to do it in at `turnSince`. Null is no limit. */
  turnMs: number | null;
  turnSince: number;
  /** Since when each side has not been at the board, even once the match is over. */
  awaySince: Pair<number | null>;
  hasMoved: Pair<boolean>;
  /** The seat whose leaving ended the match, so that the one who stays can be told. */
  leaver?: Seat;
  /** The seat that left, or never moved, in a game that was called off. */
  calledOffBy?: Seat;
  rematchId?: string;
  /** The latest offer of a draw. */
  draw?: { by: Seat; ply: number; isOpen: boolean };
}

export interface Series {
  wins: Pair<number>;
  draws: number;
}

/** What is settled before the first move. */
export interface Terms {
  clock?: { initial: number; increment: number };
  invitee?: string;
  ratings?: Pair<ShownRating | null>;
  /** While it waits in the queue, for pairing. */
  hostRating?: Rating;
  rematchOf?: string;
  /** The games before this one. */
  series?: Series;
  retryOf?: Retry;
  assisted?: true;
  /** The seat that the deal was to favour. A rematch keeps it, so that the players have it in turn. */
  favoured?: Seat;
}

export interface Player {
  id: string;
  name: string;
}

/** Its position and movers are derived from the start and the moves, and never stored. */
export interface Match extends Played {
  id: string;
  gameType: GameType;
  kind: RoomKind;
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

export const isOnline = ({ kind }: Pick<Match, 'kind'>): boolean => kind === 'random' || kind === 'private';

export const isRated = ({ kind }: Match): boolean => kind === 'random';

export const isDrawn = ({ reason }: Match): boolean => reason === 'draw' || reason === 'agreement';

export const isUnderway = ({ timing }: Match): boolean => timing.hasMoved[0] && timing.hasMoved[1];

/** A player who could walk away from a rated deal would keep only the good ones. */
export const isBinding = (match: Match): boolean =>
  match.status === 'playing' && isRated(match) && showsDeal(games[match.gameType]);

export const leavingLoses = (match: Match): boolean => isUnderway(match) || isBinding(match);

export const seatToMove = (match: Match): Seat => games[match.gameType].turn(match.position);

export const hasSeat = ({ players }: Match, userId: string): boolean =>
  players[0]?.id === userId || players[1]?.id === userId;

/** To anyone without a seat in it, a match does not exist. */
export function seatOf(match: Match, userId: string): Seat {
  if (!hasSeat(match, userId)) throw new Refusal('room_not_found');
  return match.players[0]?.id === userId ? 0 : 1;
}

export function newMatch(
  setup: Pick<Match, 'id' | 'gameType' | 'kind' | 'level' | 'players' | 'start' | 'terms'>,
  now: number,
): Match {
  const { clock } = setup.terms;
  const match: Match = {
    ...setup,
    status: isOnline(setup) && !setup.players[1] ? 'waiting' : 'playing',
    version: 1,
    moves: [],
    movers: [],
    position: setup.start,
    timing: {
      clock: clock ? { left: [clock.initial, clock.initial], increment: clock.increment } : null,
      turnMs: setup.kind === 'private' ? LIFETIMES.waitingRoom : null,
      turnSince: now,
      awaySince: [null, null],
      hasMoved: [false, false],
    },
    winner: null,
    reason: null,
    awards: [null, null],
    createdAt: now,
    finishedAt: null,
  };
  return match.status === 'playing' ? beginTurn(match, now) : match;
}

/** The games between these two players so far, this one included once it is over. */
export function seriesOf(match: Match): Series {
  const { wins, draws } = match.terms.series ?? { wins: [0, 0], draws: 0 };
  return {
    wins: match.winner === null ? wins : withSeat(wins, match.winner, wins[match.winner] + 1),
    draws: draws + Number(isDrawn(match)),
  };
}

/** Only before the first move. */
export function swapSeats(match: Match): Match {
  const swap = <T>([first, second]: Pair<T>): Pair<T> => [second, first];
  const { players, terms, timing } = match;
  return {
    ...match,
    players: swap(players),
    terms: { ...terms, ratings: terms.ratings && swap(terms.ratings) },
    timing: { ...timing, awaySince: swap(timing.awaySince) },
  };
}

export const turnLeft = ({ turnMs, turnSince }: Timing, now: number): number | null =>
  turnMs === null ? null : Math.max(0, turnMs - Math.max(0, now - turnSince));

/** Both sides' time at this instant. */
export function clocksAt(match: Match, now: number): Pair<number> | null {
  const { clock } = match.timing;
  if (!clock || match.status !== 'playing' || !isUnderway(match)) return clock?.left ?? null;
  return withSeat(clock.left, seatToMove(match), turnLeft(match.timing, now) ?? 0);
}

const pauseOf = (match: Match): number => games[match.gameType].pause?.(match.position) ?? 0;

/** How much longer the position must stay on show. */
export const pauseLeft = (match: Match, now: number): number =>
  Math.min(pauseOf(match), Math.max(0, match.timing.turnSince + pauseOf(match) - now));

function turnAllowance(match: Match): number | null {
  if (!isOnline(match)) return null;
  if (!isUnderway(match)) return match.kind === 'random' ? FIRST_MOVE_LIMIT : MOVE_LIMIT;
  // A pause costs the side to move nothing.
  return (match.timing.clock?.left[seatToMove(match)] ?? MOVE_LIMIT) + pauseOf(match);
}

const beginTurn = (match: Match, now: number): Match => ({
  ...match,
  timing: { ...match.timing, turnMs: turnAllowance(match), turnSince: now },
});

export const seatGuest = (match: Match, guest: Player, now: number): Match =>
  beginTurn({ ...match, status: 'playing', players: withSeat(match.players, 1, guest) }, now);

export function end(match: Match, winner: Seat | null, reason: EndReason, now: number): Match {
  const left = clocksAt(match, now);
  const clock = match.timing.clock && left && { ...match.timing.clock, left };
  return {
    ...match,
    status: 'finished',
    winner,
    reason,
    finishedAt: now,
    timing: { ...match.timing, clock, turnMs: null },
  };
}

function timingAfterMove(match: Match, seat: Seat, now: number): Timing {
  const { timing } = match;
  if (!isUnderway(match)) {
    // The grace has not run so far, so for anyone already away it counts from here.
    const since = (away: number | null): number | null => (away === null ? null : now);
    const awaySince = [since(timing.awaySince[0]), since(timing.awaySince[1])] as const;
    return { ...timing, awaySince, hasMoved: withSeat(timing.hasMoved, seat, true) };
  }
  if (!timing.clock) return timing;
  const left = (turnLeft(timing, now) ?? 0) + timing.clock.increment;
  return { ...timing, clock: { ...timing.clock, left: withSeat(timing.clock.left, seat, left) } };
}

export function playMove(
  match: Match,
  seat: Seat,
  wanted: unknown,
  ply: number | undefined,
  now: number,
): Match {
  const game = games[match.gameType];
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (ply !== undefined && ply !== match.moves.length) throw new Refusal('stale_move');
  if (match.status === 'waiting' || seatToMove(match) !== seat) throw new Refusal('not_your_turn');
  const move = findLegalMove(game, match.position, wanted);
  if (move === undefined) throw new Refusal('invalid_move');

  const played = playOn(game, match, move);
  let timing = timingAfterMove(match, seat, now);
  // Moving on turns the other side's offer down.
  if (timing.draw?.isOpen && timing.draw.by !== seat) timing = { ...timing, draw: undefined };
  const next = beginTurn({ ...match, ...played, timing }, now);
  const outcome = game.outcome(played.position);
  return outcome ? end(next, outcome.winner, outcome.winner === null ? 'draw' : 'line', now) : next;
}

export const callOff = (match: Match, by: Seat, now: number): Match =>
  end({ ...match, timing: { ...match.timing, calledOffBy: by } }, null, 'aborted', now);

/** Leaving for good: it cancels a waiting room, calls off a game that does not count yet, and otherwise resigns. */
export function leave(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') return match;
  if (match.status === 'waiting') return end(match, null, 'cancelled', now);
  const ended = leavingLoses(match) ? end(match, otherSeat(seat), 'resign', now) : callOff(match, seat, now);
  return { ...ended, timing: { ...ended.timing, leaver: seat } };
}

export function setAway(match: Match, seat: Seat, isAway: boolean, now: number): Match {
  const { timing } = match;
  if (isAway === (timing.awaySince[seat] !== null)) return match;
  return {
    ...match,
    timing: { ...timing, awaySince: withSeat(timing.awaySince, seat, isAway ? now : null) },
  };
}
