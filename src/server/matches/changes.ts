// What players can do to a match, as pure functions. Each returns the match itself if nothing changes.
import { games } from '../../games';
import { otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import { findLegalMove, playOn, playThrough } from '../../games/moves';
import type { EndReason, LossReason } from '../../protocol/room';
import { Refusal } from '../platform/errors';
import { beginTurn, clocksAt, timingAfterMove } from './clocks';
import { isOnline, isUnderway, leavingLoses, seatToMove, withSeat } from './match';
import type { Match } from './match';

export function end(match: Match, winner: Seat | null, reason: EndReason, now: number): Match {
  const left = clocksAt(match, now);
  const clock = match.timing.clock && left && { ...match.timing.clock, left };
  const hasResult =
    match.source !== 'practice' && (winner !== null || reason === 'draw' || reason === 'agreement');
  return {
    ...match,
    start: games[match.gameType].startToKeep?.(match.position, hasResult) ?? match.start,
    status: 'finished',
    winner,
    reason,
    finishedAt: now,
    timing: { ...match.timing, clock, turnMs: null },
  };
}

/** Ends the match against a side. It is a draw if the other side has no way left to win. */
export function lose(match: Match, loser: Seat, reason: LossReason, now: number): Match {
  const winner = otherSeat(loser);
  if (games[match.gameType].canStillWin?.(match.position, winner) !== false)
    return end(match, winner, reason, now);
  return end({ ...match, timing: { ...match.timing, drawnAfter: reason } }, null, 'draw', now);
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

  const { position, moves, movers } = playOn(game, match, move);
  let timing = timingAfterMove(match, seat, now);
  if (isOnline(match))
    timing = { ...timing, spent: [...(timing.spent ?? []), Math.max(0, now - timing.turnSince)] };
  // Moving on turns the other side's offer down.
  if (timing.draw?.isOpen && timing.draw.by !== seat) timing = { ...timing, draw: undefined };
  const next = beginTurn({ ...match, position, moves, movers, timing }, now);
  const outcome = game.outcome(position);
  return outcome ? end(next, outcome.winner, outcome.winner === null ? 'draw' : 'line', now) : next;
}

/** Undoes a side's last move and the reply to it. `ply` is how many have been made, so that a resend undoes no more. */
export function takeBack(match: Match, seat: Seat, ply: number): Match {
  if (ply !== match.moves.length) throw new Refusal('stale_move');
  const kept = match.movers.lastIndexOf(seat);
  if (kept < 0) throw new Refusal('invalid_move');
  return {
    ...match,
    ...playThrough(games[match.gameType], match.start, match.moves.slice(0, kept)),
    timing: { ...match.timing, takeBacks: (match.timing.takeBacks ?? 0) + 1 },
  };
}

export const callOff = (match: Match, by: Seat, now: number): Match =>
  end({ ...match, timing: { ...match.timing, calledOffBy: by } }, null, 'aborted', now);

/** Leaving for good: it cancels a waiting room, calls off a game that does not count yet, and otherwise resigns. */
export function leave(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') return match;
  if (match.status === 'waiting') return end(match, null, 'cancelled', now);
  const ended = leavingLoses(match) ? lose(match, seat, 'resign', now) : callOff(match, seat, now);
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

/** Offers a draw, or accepts the other's. A side that was turned down has to wait for another move. */
export function offerDraw(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (!isOnline(match) || !isUnderway(match)) throw new Refusal('invalid_move');
  const { draw } = match.timing;
  if (draw?.isOpen) return draw.by === seat ? match : end(match, null, 'agreement', now);
  if (draw?.by === seat && draw.ply === match.moves.length) throw new Refusal('rate_limited');
  return { ...match, timing: { ...match.timing, draw: { by: seat, ply: match.moves.length, isOpen: true } } };
}

export function declineDraw(match: Match, seat: Seat): Match {
  const { draw } = match.timing;
  if (match.status !== 'playing' || !draw?.isOpen || draw.by !== otherSeat(seat)) return match;
  return { ...match, timing: { ...match.timing, draw: { ...draw, isOpen: false } } };
}
