// These pure functions undo moves: at once against the computer, and by consent between friends.
import { games } from '../../games';
import { CHANCE, canTakeBack } from '../../games/game';
import type { Seat } from '../../games/game';
import { playThrough } from '../../games/moves';
import { Refusal } from '../platform/errors';
import { beginTurn, clocksAt } from './clocks';
import { turnAt } from './match';
import type { Match } from './match';

/** Undoes a seat's last move and the replies to it. `ply` counts the moves so far, so that a resend undoes no more. */
export function takeBack(match: Match, seat: Seat, ply: number): Match {
  if (ply !== match.moves.length) throw new Refusal('stale_move');
  const kept = match.movers.lastIndexOf(seat);
  // Undoing a move of chance would roll the dice again.
  if (kept < 0 || match.movers.includes(CHANCE, kept)) throw new Refusal('invalid_move');
  const played = playThrough(games[match.gameType], match.start, match.moves.slice(0, kept));
  return {
    ...match,
    ...played,
    turn: turnAt(match.gameType, played.position),
    timing: { ...match.timing, takeBacks: (match.timing.takeBacks ?? 0) + 1 },
  };
}

/** `ply` is the position that the player was looking at. A request that was turned down has to wait for another move. */
export function offerTakeBack(match: Match, seat: Seat, ply: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  const isBetweenFriends = match.status === 'playing' && match.source === 'private';
  if (!isBetweenFriends || !canTakeBack(games[match.gameType]) || !match.movers.includes(seat))
    throw new Refusal('invalid_move');
  if (ply !== match.moves.length) throw new Refusal('stale_move');
  const request = match.timing.takeBackRequest;
  // If both ask at once, the first request stands, and the second is not taken for consent to it.
  if (request?.isOpen) return match;
  if (request?.by === seat) throw new Refusal('rate_limited');
  return { ...match, timing: { ...match.timing, takeBackRequest: { by: seat, isOpen: true } } };
}

/** Both clocks stay as they stand, and an offer of a draw goes with the position in which it was made. */
export function acceptTakeBack(match: Match, seat: Seat, ply: number, now: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  const { clock, spent, takeBackRequest: request } = match.timing;
  if (!request?.isOpen || request.by === seat) throw new Refusal('stale_move');
  const undone = takeBack(match, request.by, ply);
  const timing = {
    ...undone.timing,
    clock: clock && { ...clock, left: clocksAt(match, now)! },
    spent: spent?.slice(0, undone.moves.length - match.moves.length),
    draw: undefined,
    takeBackRequest: undefined,
  };
  return beginTurn({ ...undone, timing }, now);
}

export function declineTakeBack(match: Match, seat: Seat): Match {
  const request = match.timing.takeBackRequest;
  if (match.status !== 'playing' || !request?.isOpen || request.by === seat) return match;
  return { ...match, timing: { ...match.timing, takeBackRequest: { ...request, isOpen: false } } };
}
