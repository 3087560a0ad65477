// These pure functions are what players can do to a match. Each returns the same object if nothing changes.
import { games } from '../../games';
import { CHANCE, moverOnShow } from '../../games/game';
import type { Mover, Seat } from '../../games/game';
import { findLegalMove, playOn } from '../../games/moves';
import { outcomeFor, winnerOf } from '../../games/places';
import type { EndReason, LossReason } from '../../protocol/room';
import { Refusal } from '../platform/errors';
import { clocksAt, newTurn, timingAfterMove } from './clocks';
import { isOnline, isUnderway, leavingLoses, moverIn, nextSeat, takesFirstMove, turnAt } from './match';
import type { Match } from './match';
import { contendersIn, isTable, leaveTable, placesAtTable, tableAfterMove, takeSeatBack } from './table';

/** Null `places` end the match with no result. */
export function end(match: Match, places: Match['places'], reason: EndReason, now: number): Match {
  const left = clocksAt(match, now);
  const clock = match.timing.clock && left && { ...match.timing.clock, left };
  const hasResult = places !== null && match.source !== 'practice';
  return {
    ...match,
    start: games[match.gameType].startToKeep?.(match.position, hasResult) ?? match.start,
    status: 'finished',
    places,
    reason,
    finishedAt: now,
    timing: { ...match.timing, clock, turnMs: null },
  };
}

const allFirst = ({ players }: Match): number[] => players.map(() => 1);

/** Ends the match against a seat and its partners. It is a draw if the other side has no way left to win. */
export function lose(match: Match, loser: Seat, reason: LossReason, now: number): Match {
  if (games[match.gameType].canStillWin?.(match.position, nextSeat(match, loser)) === false)
    return end({ ...match, timing: { ...match.timing, drawnAfter: reason } }, allFirst(match), 'draw', now);
  const places = match.teams.map((team) => (team === match.teams[loser] ? 2 : 1));
  return end(match, places, reason, now);
}

/** Ends the match if its rules say so, or if only computers are left to play it. */
function endIfDecided(match: Match, now: number): Match {
  const game = games[match.gameType];
  const outcome = game.hasFinished
    ? outcomeFor(game, match.position, contendersIn(match))
    : game.outcome(match.position);
  if (!outcome) return match;
  const places = placesAtTable(match, outcome.places);
  if (!places) return end(match, null, 'abandoned', now);
  return end(match, places, winnerOf({ places }) === null ? 'draw' : 'line', now);
}

/**
 * Returns the seat that a move counts for. Until an online match is under way, a roll or a forced move counts only for
 * a player who is at the board. So nobody can watch bad rolls and then leave freely, or be bound while absent.
 */
function actorOf(match: Match, mover: Mover): Mover {
  if (isUnderway(match) || !isOnline(match)) return mover;
  if (mover !== CHANCE && !match.turn.isForced) return mover;
  const seat = moverOnShow(games[match.gameType], match.position);
  if (seat === CHANCE) return CHANCE;
  // Nobody is marked as away over days, where a rematch begins unasked. Only those who searched have agreed to play.
  const isThere = match.pace === 'live' ? match.timing.awaySince[seat] === null : match.source === 'random';
  return isThere ? seat : CHANCE;
}

/**
 * The move of chance is the server's own, so it is not checked. No player can name `CHANCE` as their seat. `lag` is
 * the round trip of the mover's connection.
 */
export function playMove(
  match: Match,
  mover: Mover,
  wanted: unknown,
  ply: number | undefined,
  now: number,
  lag = 0,
): Match {
  const game = games[match.gameType];
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (ply !== undefined && ply !== match.moves.length) throw new Refusal('stale_move');
  const isWaiting = match.status === 'waiting';
  if ((isWaiting && !takesFirstMove(match)) || moverIn(match) !== mover) throw new Refusal('not_your_turn');
  const move = mover === CHANCE ? wanted : findLegalMove(game, match.position, wanted);
  if (move === undefined) throw new Refusal('invalid_move');

  const { position, moves, movers } = playOn(game, match, move);
  const actor = actorOf(match, mover);
  // These two are copied once and then filled in, because a copy for each step is costly at every move.
  const timing = { ...(actor === CHANCE ? match.timing : timingAfterMove(match, actor, now, lag)) };
  const moved = { ...match, position, moves, movers, turn: turnAt(match.gameType, position), timing };
  if (isOnline(match)) timing.spent = (timing.spent ?? []).concat(Math.max(0, now - timing.turnSince));
  // A player who chooses a move has turned the other side's offer down.
  if (timing.draw?.isOpen && mover !== CHANCE && timing.draw.by !== mover && !match.turn.isForced)
    timing.draw = undefined;
  if (timing.takeBackRequest) timing.takeBackRequest = undefined;
  // The invite's own time goes on running.
  if (isWaiting) return moved;
  // The days are for the whole turn, however many tries it takes.
  if (match.pace === 'live' || moverIn(moved) !== mover) Object.assign(timing, newTurn(moved, now));
  if (timing.table) timing.table = tableAfterMove(match, moverIn(moved));
  return endIfDecided(moved, now);
}

export const callOff = (match: Match, by: Seat, now: number): Match =>
  end({ ...match, timing: { ...match.timing, calledOffBy: by } }, null, 'aborted', now);

/** The host of a waiting room sits in its first seat, and takes the room with them. Anyone else only frees their seat. */
function leaveWaitingRoom(match: Match, seat: Seat, now: number): Match {
  if (seat === 0) return end(match, null, 'cancelled', now);
  return { ...setAway(match, seat, false, now), players: match.players.with(seat, null) };
}

/** Leaving for good calls off a game that does not count yet, and otherwise resigns it. A table plays on. */
export function leave(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') return match;
  if (match.status === 'waiting') return leaveWaitingRoom(match, seat, now);
  if (isTable(match)) {
    const rest = leaveTable(match, seat);
    return contendersIn(rest).length > 0 ? endIfDecided(rest, now) : end(rest, null, 'abandoned', now);
  }
  const ended = leavingLoses(match) ? lose(match, seat, 'resign', now) : callOff(match, seat, now);
  return { ...ended, timing: { ...ended.timing, leaver: seat } };
}

export function setAway(match: Match, seat: Seat, isAway: boolean, now: number): Match {
  const { timing } = match;
  if (isAway === (timing.awaySince[seat] !== null)) return match;
  const awaySince = timing.awaySince.with(seat, isAway ? now : null);
  const changed = { ...match, timing: { ...timing, awaySince } };
  return isAway ? changed : takeSeatBack(changed, seat, now);
}

/** Offers a draw, or accepts the opponent's offer. A player who was turned down has to wait for another move. */
export function offerDraw(match: Match, seat: Seat, now: number): Match {
  if (match.status === 'finished') throw new Refusal('room_finished');
  if (!isOnline(match) || !isUnderway(match) || isTable(match) || match.players.length > 2)
    throw new Refusal('invalid_move');
  const { draw } = match.timing;
  if (draw?.isOpen) return draw.by === seat ? match : end(match, allFirst(match), 'agreement', now);
  if (draw?.by === seat && draw.ply === match.moves.length) throw new Refusal('rate_limited');
  return { ...match, timing: { ...match.timing, draw: { by: seat, ply: match.moves.length, isOpen: true } } };
}

export function declineDraw(match: Match, seat: Seat): Match {
  const { draw } = match.timing;
  if (match.status !== 'playing' || !draw?.isOpen || draw.by === seat) return match;
  return { ...match, timing: { ...match.timing, draw: { ...draw, isOpen: false } } };
}
