// These pure functions are the rules of a match over days, and of the friendly match that can become one.
import { games } from '../../games';
import type { Seat } from '../../games/game';
import { DAY, USUAL_DAYS_PER_MOVE } from '../../protocol/constants';
import type { DaysPerMove } from '../../protocol/constants';
import { Refusal } from '../platform/errors';
import { callOff, lose } from './changes';
import { beginTurn, turnLeft } from './clocks';
import { isUnderway, moverIn, nextSeat } from './match';
import type { Match } from './match';
import type { Terms } from './stored';

export const termsOverDays = (daysPerMove: DaysPerMove): Pick<Terms, 'daysPerMove' | 'timeControl'> => ({
  daysPerMove,
  timeControl: { firstMove: daysPerMove * DAY, eachMove: daysPerMove * DAY },
});

/** A friendly is a private game of two with no clock. Nobody loses one by absence unless the other player claims it. */
export const isFriendly = ({ source, terms, players, timing }: Match): boolean =>
  source === 'private' && !terms.timeControl?.clock && players.length === 2 && !timing.table;

export const canBecomeDays = (match: Match): boolean =>
  match.pace === 'live' &&
  match.status === 'playing' &&
  isFriendly(match) &&
  !games[match.gameType].isLiveOnly;

/** Turns a live friendly into a match over days, in which the player to move has their full time. */
export function continueLater(match: Match, now: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (match.pace === 'days') return match;
  if (!canBecomeDays(match)) throw new Refusal('invalid_move');
  const terms = { ...match.terms, ...termsOverDays(USUAL_DAYS_PER_MOVE) };
  const timing = { ...match.timing, awaySince: match.players.map(() => null) };
  return beginTurn({ ...match, pace: 'days', terms, timing }, now);
}

function requireFriendly(match: Match): void {
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (match.status === 'waiting' || !isFriendly(match)) throw new Refusal('invalid_move');
}

const isOverdue = (match: Match, seat: Seat, now: number): boolean =>
  match.pace === 'days' && moverIn(match) === seat && turnLeft(match.timing, now) === 0;

/** Ends a friendly against an opponent who is past their grace or their days. It is refused if they have come back. */
export function claimWin(match: Match, seat: Seat, graceMs: number, now: number): Match {
  requireFriendly(match);
  const other = nextSeat(match, seat);
  if (isOverdue(match, other, now))
    return isUnderway(match) ? lose(match, other, 'clock', now) : callOff(match, other, now);
  const awaySince = match.timing.awaySince[other] ?? Infinity;
  if (!isUnderway(match) || awaySince + graceMs > now) throw new Refusal('stale_move');
  const ended = lose(match, other, 'grace', now);
  return { ...ended, timing: { ...ended.timing, leaver: other } };
}

/** Starts the turn afresh for a friend whose days have run out. At any other time it changes nothing. */
export function giveTime(match: Match, seat: Seat, now: number): Match {
  requireFriendly(match);
  return isOverdue(match, nextSeat(match, seat), now) ? beginTurn(match, now) : match;
}
