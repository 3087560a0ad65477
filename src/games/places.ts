// A game's result is a place for each seat. These functions read and write such a list.
import type { Game, Outcome, Seat } from './game';

type Places = Outcome['places'];

/** Returns the places in a game for two. A null winner is a draw. */
export const placesFor = (winner: Seat | null): Places =>
  winner === null ? [1, 1] : winner === 0 ? [1, 2] : [2, 1];

/** The higher score has the better place, and equal scores share one. */
export const placesByScore = (scores: readonly number[]): Places =>
  scores.map((score) => 1 + new Set(scores.filter((other) => other > score)).size);

/**
 * Returns the seat in first place, or the lowest of the seats that share it. It is null in a draw, and
 * undefined with no outcome.
 */
export function winnerOf(outcome: { places: Places }): Seat | null;
export function winnerOf(outcome: { places: Places } | null): Seat | null | undefined;
export function winnerOf(outcome: { places: Places } | null): Seat | null | undefined {
  if (!outcome) return undefined;
  return outcome.places.every((place) => place === 1) ? null : outcome.places.indexOf(1);
}

/** Returns how the game has ended for these people. Once they all have their places, the computers do not play on. */
export function outcomeFor(game: Game, position: unknown, people: readonly Seat[]): Outcome | null {
  const outcome = game.outcome(position);
  if (outcome || !people.every((seat) => game.hasFinished?.(position, seat))) return outcome;
  return { places: game.standing!(position), cells: [] };
}
