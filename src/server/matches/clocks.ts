// A match's time, as pure functions.
import { games } from '../../games';
import type { Seat } from '../../games/game';
import { MOVE_LIMIT } from '../../protocol/constants';
import { isUnderway, seatToMove, withSeat } from './match';
import type { Match, Pair, Timing } from './match';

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
  const { timeControl } = match.terms;
  if (!timeControl) return null;
  if (!isUnderway(match)) return timeControl.firstMove;
  // A pause costs the side to move nothing.
  return (match.timing.clock?.left[seatToMove(match)] ?? MOVE_LIMIT) + pauseOf(match);
}

export const beginTurn = (match: Match, now: number): Match => ({
  ...match,
  timing: { ...match.timing, turnMs: turnAllowance(match), turnSince: now },
});

export function timingAfterMove(match: Match, seat: Seat, now: number): Timing {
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

/** Gives a seat back the time since the service stopped working for it, and starts its grace afresh. */
export function refundTime(match: Match, seat: Seat, since: number, now: number): Match {
  if (match.status !== 'playing') return match;
  let { timing } = match;
  if (seatToMove(match) === seat) timing = { ...timing, turnMs: turnLeft(timing, since), turnSince: now };
  if (timing.awaySince[seat] !== null)
    timing = { ...timing, awaySince: withSeat(timing.awaySince, seat, now) };
  return { ...match, timing };
}
