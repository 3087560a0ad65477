import { SEATS, otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import { SECOND } from '../../protocol/constants';
import type { LossReason } from '../../protocol/room';
import { callOff, end, lose } from './changes';
import { isBinding, isUnderway, seatToMove } from './match';
import type { Match } from './match';

export type Deadline =
  | { at: number; reason: LossReason; loser: Seat }
  | { at: number; reason: 'cancelled' | 'aborted' | 'abandoned'; loser: null };

/** Whether the side to move went only once the other had. Two who go together have lost their network, or the server. */
function wasLeftAlone(match: Match): boolean {
  const mover = seatToMove(match);
  const [own, other] = [match.timing.awaySince[mover], match.timing.awaySince[otherSeat(mover)]];
  return own !== null && other !== null && other < own + SECOND;
}

/** A tournament does not wait for its players to be at the board, so it may be that neither ever came. One who blinks did. */
function hasNobodyCome({ timing }: Match): boolean {
  return !timing.hasMoved[0] && (timing.awaySince[1] ?? Infinity) <= timing.turnSince;
}

/** How and when the match ends if nobody does anything more. */
export function nextDeadline(match: Match, graceMs: number): Deadline | null {
  const { turnMs, turnSince, awaySince } = match.timing;
  if (turnMs === null) return null;
  const turnEnds = turnSince + turnMs;
  if (!isUnderway(match)) {
    const hasNoWinner = match.source === 'tournament' ? hasNobodyCome : wasLeftAlone;
    if (isBinding(match) && !hasNoWinner(match))
      return { at: turnEnds, loser: seatToMove(match), reason: 'clock' };
    return { at: turnEnds, loser: null, reason: match.status === 'waiting' ? 'cancelled' : 'aborted' };
  }
  // With both away, wait out the later grace: that player may only be reloading, and about to win.
  if (awaySince[0] !== null && awaySince[1] !== null) {
    return { at: Math.max(awaySince[0], awaySince[1]) + graceMs, loser: null, reason: 'abandoned' };
  }
  for (const seat of SEATS) {
    const graceEnds = (awaySince[seat] ?? Infinity) + graceMs;
    if (graceEnds < turnEnds) return { at: graceEnds, loser: seat, reason: 'grace' };
  }
  return { at: turnEnds, loser: seatToMove(match), reason: 'clock' };
}

function endAt(match: Match, { loser, reason }: Deadline, now: number): Match {
  if (loser !== null) return lose(match, loser, reason, now);
  return reason === 'aborted' ? callOff(match, seatToMove(match), now) : end(match, null, reason, now);
}

/** Ends the match if its deadline is no later than `horizon`. */
export function expire(match: Match, graceMs: number, horizon: number, now: number): Match {
  const deadline = nextDeadline(match, graceMs);
  if (!deadline || deadline.at > horizon) return match;
  const ended = endAt(match, deadline, now);
  if (deadline.reason === 'abandoned') return ended;
  const leaver = SEATS.find((seat) => match.timing.awaySince[seat] !== null && seat !== ended.winner);
  return { ...ended, timing: { ...ended.timing, leaver } };
}
