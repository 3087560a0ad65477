// A table is a live online match with more than two seats, or with the computer in one. Nobody's absence ends it, because
// the computer stands in for them. These pure functions are its rules.
import { games } from '../../games';
import { firstSeats } from '../../games/game';
import type { Level, Mover, Seat } from '../../games/game';
import { placesByScore } from '../../games/places';
import { TABLE } from '../../protocol/constants';
import type { StandIn } from '../../protocol/room';
import { isOnline, moverIn } from './match';
import type { Match } from './match';
import type { TableTiming } from './stored';

/** A stand-in is neither a gift to the others nor a better player than most who leave. */
const STAND_IN_LEVEL: Level = 'medium';

export const isTable = ({ timing }: Match): boolean => timing.table !== undefined;

const withTable = (match: Match, change: Partial<TableTiming>): Match => ({
  ...match,
  timing: { ...match.timing, table: { ...match.timing.table!, ...change } },
});

/** Gives a match that is about to begin a table's time limits, if it is one. It counts from the first moment. */
export function withTableRules(match: Match): Match {
  const { players, bots, terms, timing } = match;
  if (!isOnline(match) || match.pace !== 'live' || (players.length === 2 && !bots.some(Boolean)))
    return match;
  const turn = match.source === 'random' ? TABLE.publicTurn : TABLE.privateTurn;
  const table = { missed: players.map(() => 0), left: [], quit: [] };
  return {
    ...match,
    terms: { ...terms, timeControl: { firstMove: turn, eachMove: turn } },
    timing: { ...timing, clock: null, hasMoved: players.map(() => true), table },
  };
}

/** Says why the computer is playing a person's seat, if it is. */
export function standInFor({ timing: { table } }: Match, seat: Seat): StandIn | undefined {
  if (!table) return undefined;
  if (table.left.includes(seat)) return 'left';
  if (table.missed[seat]! >= TABLE.missedTurns) return 'absent';
  return table.late === seat ? 'late' : undefined;
}

/** Returns the level at which the computer plays a seat, whether as its own or for a person. */
export const computerLevelIn = (match: Match, seat: Seat): Level | null =>
  match.bots[seat] ?? (standInFor(match, seat) ? STAND_IN_LEVEL : null);

/** Someone who has left a table keeps a place in its result, but is otherwise a stranger to it. */
export const isSitting = (match: Match, userId: string): boolean =>
  match.players.some((player, seat) => player?.id === userId && standInFor(match, seat) !== 'left');

export function missTurn(match: Match): Match {
  const seat = moverIn(match);
  const { missed } = match.timing.table!;
  return withTable(match, { late: seat, missed: missed.with(seat, missed[seat]! + 1) });
}

/** A seat that was taken over comes back to its player, who has a whole turn if it is theirs. */
export function takeSeatBack(match: Match, seat: Seat, now: number): Match {
  if (match.status !== 'playing' || standInFor(match, seat) !== 'absent') return match;
  const { missed, late } = match.timing.table!;
  const back = withTable(match, { missed: missed.with(seat, 0), late: late === seat ? undefined : late });
  return moverIn(match) === seat ? { ...back, timing: { ...back.timing, turnSince: now } } : back;
}

/** A move that a person chose clears their missed turns. A missed turn lasts until the move passes on. */
export function tableAfterMove(before: Match, nextMover: Mover): TableTiming {
  const { missed, late, left, quit } = before.timing.table!;
  const mover = moverIn(before);
  const wasChosen = before.players[mover] && !standInFor(before, mover) && !before.turn.isForced;
  return {
    missed: wasChosen ? missed.with(mover, 0) : missed,
    late: nextMover === late ? late : undefined,
    left,
    quit,
  };
}

const hasFinished = ({ gameType, position }: Match, seat: Seat): boolean =>
  games[gameType].hasFinished?.(position, seat) === true;

/** Someone who has their place already may go without losing it. */
export function leaveTable(match: Match, seat: Seat): Match {
  const { left, quit } = match.timing.table!;
  if (left.includes(seat)) return match;
  const keepsPlace = hasFinished(match, seat) && !standInFor(match, seat);
  return withTable(match, { left: [...left, seat], quit: keepsPlace ? quit : [...quit, seat] });
}

/** Lists the people who still have a claim to their place. Those who only lost the connection may yet come back. */
export const contendersIn = ({ players, timing }: Match): Seat[] =>
  firstSeats(players.length).filter((seat) => players[seat] && !timing.table?.quit.includes(seat));

/**
 * Moves those who gave up to the last places, the earliest lowest, with those who never came back just above them.
 * The result is null if that is everyone, since the computer's play must not win a game for anybody.
 */
export function placesAtTable(match: Match, places: readonly number[]): readonly number[] | null {
  const { table } = match.timing;
  if (!table) return places;
  const stayed = contendersIn(match).filter((seat) => table.missed[seat]! < TABLE.missedTurns);
  if (stayed.length === 0) return null;
  const size = places.length;
  const rankOf = (place: number, seat: Seat): number => {
    if (table.quit.includes(seat)) return 3 * size - table.quit.indexOf(seat);
    return match.bots[seat] || stayed.includes(seat) ? place : size + place;
  };
  return placesByScore(places.map((place, seat) => -rankOf(place, seat)));
}
