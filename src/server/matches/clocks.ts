// These pure functions keep a match's clocks.
import { CHANCE } from '../../games/game';
import type { Seat } from '../../games/game';
import { MOVE_LIMIT, SECOND } from '../../protocol/constants';
import { isUnderway, moverIn } from './match';
import type { Match } from './match';
import type { Timing } from './stored';

export const turnLeft = ({ turnMs, turnSince }: Timing, now: number): number | null =>
  turnMs === null ? null : Math.max(0, turnMs - Math.max(0, now - turnSince));

/** Returns the time that each seat has left at this instant. */
export function clocksAt(match: Match, now: number): readonly number[] | null {
  const { clock } = match.timing;
  if (!clock || match.status !== 'playing' || !isUnderway(match)) return clock?.left ?? null;
  const mover = moverIn(match);
  return mover === CHANCE ? clock.left : clock.left.with(mover, turnLeft(match.timing, now) ?? 0);
}

/** Returns how much longer the position must stay on show before the next move. */
export const pauseLeft = ({ turn: { pause }, timing }: Match, now: number): number =>
  Math.min(pause, Math.max(0, timing.turnSince + pause - now));

function turnAllowance(match: Match): number | null {
  const { timeControl } = match.terms;
  const mover = moverIn(match);
  if (!timeControl || mover === CHANCE) return null;
  if (!isUnderway(match)) return timeControl.firstMove;
  // A pause costs the seat to move nothing.
  return (match.timing.clock?.left[mover] ?? timeControl.eachMove ?? MOVE_LIMIT) + match.turn.pause;
}

/** Returns the part of the timing that is set when a turn begins. */
export const newTurn = (match: Match, now: number): Partial<Timing> => ({
  turnMs: turnAllowance(match),
  turnSince: now,
  lateness: undefined,
});

export const beginTurn = (match: Match, now: number): Match => ({
  ...match,
  timing: { ...match.timing, ...newTurn(match, now) },
});

/** A shorter round trip is not worth storing. */
const LEAST_LAG = 20;
const MOST_LAG = SECOND;
/** A game's time is reckoned for this many moves. A move's credit is at most a fifth of its share of that. */
const USUAL_MOVES = 40;

/**
 * Notes how much of each turn is credited to a seat for the time that moves spend on their way. The cap is what
 * someone who slows their own connection on purpose can gain.
 */
function withLag(match: Match, seat: Seat, roundTrip: number): Timing {
  const { timing, terms } = match;
  const clock = terms.timeControl?.clock;
  if (!clock || (roundTrip < LEAST_LAG && !timing.lag) || match.turn.isForced) return timing;
  const cap = Math.min(MOST_LAG, (clock.initial / USUAL_MOVES + clock.increment) / 5);
  const credit = roundTrip < LEAST_LAG ? 0 : Math.round(Math.min(roundTrip, cap));
  return { ...timing, lag: (timing.lag ?? timing.hasMoved.map(() => 0)).with(seat, credit) };
}

export function timingAfterMove(match: Match, seat: Seat, now: number, roundTrip: number): Timing {
  const timing = withLag(match, seat, roundTrip);
  if (!isUnderway(match)) {
    // A player's grace to reconnect does not run before the game is under way, so it starts now for anyone who is away.
    const awaySince = timing.awaySince.map((since) => (since === null ? null : now));
    return { ...timing, awaySince, hasMoved: timing.hasMoved.with(seat, true) };
  }
  if (!timing.clock) return timing;
  // The server makes a forced move in its own time.
  const unspent = match.turn.isForced
    ? timing.clock.left[seat]!
    : (turnLeft(timing, now - (timing.lag?.[seat] ?? 0)) ?? 0);
  const left = unspent + timing.clock.increment;
  return { ...timing, clock: { ...timing.clock, left: timing.clock.left.with(seat, left) } };
}

/** Gives a seat back the time since the service stopped working for it, and starts its grace afresh. */
export function refundTime(match: Match, seat: Seat, since: number, now: number): Match {
  if (match.status !== 'playing') return match;
  let { timing } = match;
  if (moverIn(match) === seat) timing = { ...timing, turnMs: turnLeft(timing, since), turnSince: now };
  if (timing.awaySince[seat] !== null) timing = { ...timing, awaySince: timing.awaySince.with(seat, now) };
  return { ...match, timing };
}
