// These pure functions say what the passing of time does to a match.
import { CHANCE } from '../../games/game';
import type { Seat } from '../../games/game';
import { LIFETIMES, MOVE_LIMIT, SECOND } from '../../protocol/constants';
import type { LossReason } from '../../protocol/room';
import { callOff, end, lose } from './changes';
import { isBinding, isUnderway, moverIn, nextSeat } from './match';
import type { Match } from './match';
import { canBecomeDays, continueLater, isFriendly } from './over-days';
import type { Timing } from './stored';
import { computerLevelIn, isTable, missTurn } from './table';

/** The server that stores a move makes the bot's or chance's reply at once. If it has not done so in this time, any server may. */
const SERVER_MOVE_DUE = 3 * SECOND;

/** A player is reminded when this share of their days is left. */
const REMINDER_SHARE = 1 / 5;

/** A deadline ends the match, unless it only turns it into one over days, or gives a table's turn to the computer. */
export type Deadline =
  | { at: number; reason: LossReason; loser: Seat }
  | { at: number; reason: 'cancelled' | 'aborted' | 'abandoned' | 'becomesDays' | 'missedTurn'; loser: null };

/** The server makes the next move if it is chance's or a bot's, or if the player has no choice. */
export function isServersTurn(match: Match): boolean {
  if (match.status !== 'playing') return false;
  const mover = moverIn(match);
  return mover === CHANCE || computerLevelIn(match, mover) !== null || match.turn.isForced;
}

/** Two players who went away together have lost their network, or the server, so neither is to blame. */
function didBothGo(match: Match): boolean {
  const mover = moverIn(match);
  const [own, other] = [match.timing.awaySince[mover]!, match.timing.awaySince[nextSeat(match, mover)]!];
  return own !== null && other !== null && other < own + SECOND;
}

/**
 * A tournament does not wait for its players to be at the board, so it may be that neither ever came.
 * A player who was there when the game began counts as present, even if they have dropped since.
 */
function hasNobodyCome(match: Match): boolean {
  const { hasMoved, awaySince, turnSince } = match.timing;
  // Chance may give the first turn to either seat.
  const waiting = nextSeat(match, moverIn(match));
  return !hasMoved.includes(true) && (awaySince[waiting] ?? Infinity) <= turnSince;
}

function deadlineBeforeUnderway(match: Match, turnEnds: number): Deadline {
  const hasNoLoser = match.source === 'tournament' ? hasNobodyCome : didBothGo;
  if (isBinding(match) && !hasNoLoser(match)) return { at: turnEnds, loser: moverIn(match), reason: 'clock' };
  return { at: turnEnds, loser: null, reason: match.status === 'waiting' ? 'cancelled' : 'aborted' };
}

function deadlineOfFriendly(match: Match, turnEnds: number): Deadline {
  const reason = canBecomeDays(match) ? 'becomesDays' : isUnderway(match) ? 'abandoned' : 'aborted';
  if (match.pace === 'days') return { at: turnEnds + LIFETIMES.overdueGame, loser: null, reason };
  // Before both have moved, the host may have been away since long before their friend came.
  const absences = isUnderway(match) ? match.timing.awaySince : [];
  const at = Math.min(turnEnds, ...absences.map((since) => (since ?? Infinity) + MOVE_LIMIT));
  return { at, loser: null, reason };
}

/** Returns how and when the match ends if nobody does anything more. */
export function nextDeadline(match: Match, graceMs: number): Deadline | null {
  const { turnMs, turnSince, awaySince } = match.timing;
  if (turnMs === null) return null;
  // A forced move may be late, as after a restart, and its player is not to blame.
  const turnEnds = match.turn.isForced ? Infinity : turnSince + turnMs;
  if (isTable(match))
    return isServersTurn(match) ? null : { at: turnEnds, loser: null, reason: 'missedTurn' };
  if (match.status === 'playing' && isFriendly(match)) return deadlineOfFriendly(match, turnEnds);
  if (!isUnderway(match)) return deadlineBeforeUnderway(match, turnEnds);
  const loser = moverIn(match);
  // A move that was made in time may still be on its way.
  const onTime: Deadline = { at: turnEnds + (match.timing.lag?.[loser] ?? 0), loser, reason: 'clock' };
  if (match.pace === 'days' || awaySince.every((since) => since === null)) return onTime;

  const gone = awaySince.filter((since) => since !== null);
  // With everyone away, wait out the last grace: that player may only be reloading, and about to win.
  if (gone.length === match.players.filter(Boolean).length)
    return { at: Math.max(...gone) + graceMs, loser: null, reason: 'abandoned' };
  const first = Math.min(...gone);
  return first + graceMs < turnEnds
    ? { at: first + graceMs, loser: awaySince.indexOf(first), reason: 'grace' }
    : onTime;
}

/** Lists the marks of a late turn that a match over days has yet to reach, in order. */
function marksToCome(match: Match): { at: number; lateness: Timing['lateness'] }[] {
  const { turnSince, turnMs, lateness } = match.timing;
  if (match.pace === 'live' || match.status !== 'playing' || lateness === 'overdue' || isServersTurn(match))
    return [];
  const overdue = { at: turnSince + turnMs!, lateness: 'overdue' as const };
  return lateness
    ? [overdue]
    : [{ at: overdue.at - REMINDER_SHARE * turnMs!, lateness: 'reminder' }, overdue];
}

/** Returns when the server next has to act on the match, which is stored as its deadline. `since` is when it last acted. */
export function dueAt(match: Match, graceMs: number, since = match.timing.turnSince): number | null {
  const ending = marksToCome(match)[0]?.at ?? nextDeadline(match, graceMs)?.at ?? null;
  return isServersTurn(match) ? Math.min(since + SERVER_MOVE_DUE, ending ?? Infinity) : ending;
}

function endAt(match: Match, { loser, reason }: Deadline, now: number): Match {
  if (loser !== null) return lose(match, loser, reason, now);
  if (reason === 'becomesDays') return continueLater(match, now);
  if (reason === 'missedTurn') return missTurn(match);
  return reason === 'aborted' ? callOff(match, moverIn(match), now) : end(match, null, reason, now);
}

/** Does whatever was due to happen to the match by `horizon`. */
export function expire(match: Match, graceMs: number, horizon: number, now: number): Match {
  const deadline = nextDeadline(match, graceMs);
  if (!deadline || deadline.at > horizon) {
    const lateness = marksToCome(match).findLast(({ at }) => at <= horizon)?.lateness;
    return lateness ? { ...match, timing: { ...match.timing, lateness } } : match;
  }
  const ended = endAt(match, deadline, now);
  if (deadline.reason === 'abandoned' || ended.status !== 'finished') return ended;
  const isWinner = (seat: Seat): boolean => ended.reason !== 'draw' && ended.places?.[seat] === 1;
  const leaver = match.timing.awaySince.findIndex((since, seat) => since !== null && !isWinner(seat));
  return leaver < 0 ? ended : { ...ended, timing: { ...ended.timing, leaver } };
}
