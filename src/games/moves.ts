import { boardOf, moverOnShow } from './game';
import type { Game, Mover } from './game';
import { seededRandom } from './random';

export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** The order of an object's fields does not matter, and nor do fields that the game does not know. */
function matchesMove(legal: unknown, wanted: unknown): boolean {
  if (typeof legal !== 'object' || legal === null || Array.isArray(legal)) return sameJson(legal, wanted);
  const fields = (wanted ?? {}) as Record<string, unknown>;
  return Object.entries(legal).every(([name, value]) => matchesMove(value, fields[name]));
}

/** Returns the game's own copy of an untrusted move, or undefined if it is not legal here. */
export function findLegalMove<P, M>(game: Game<P, M>, position: P, move: unknown): M | undefined {
  if (game.findMove) return game.findMove(position, move);
  return game.legalMoves(position).find((legal) => matchesMove(legal, move));
}

/**
 * Analysis begins from this start unless it is given a position. A game that is dealt always gets the same
 * deal.
 */
export const usualStart = <P>(game: Game<P>): P => game.start(seededRandom(1), 0);

/** Two positions have the same key if their boards and turns are the same, however each was reached and whatever the dice. */
export const positionKey = <P>(game: Game<P>, position: P): string =>
  JSON.stringify([boardOf(game, position), moverOnShow(game, position)]);

export function replay<P, M>(game: Game<P, M>, start: P, moves: readonly M[]): P {
  return moves.reduce((position, move) => game.play(position, move), start);
}

/** Returns the start, then the position after each move. */
export function positionsOf<P, M>(game: Game<P, M>, start: P, moves: readonly M[]): P[] {
  const positions = [start];
  for (const move of moves) positions.push(game.play(positions.at(-1)!, move));
  return positions;
}

/** This is a game so far. Turns need not alternate, so it says who made each move. */
export interface Played<P = unknown, M = unknown> {
  position: P;
  moves: readonly M[];
  movers: readonly Mover[];
}

export const playOn = <P, M>(
  game: Game<P, M>,
  { position, moves, movers }: Played<P, M>,
  move: M,
): Played<P, M> => ({
  position: game.play(position, move),
  // A spread would leave room to grow in each list, which a server holds for every running match.
  moves: moves.concat([move]),
  movers: movers.concat(game.turn(position)),
});

/** Sums up a game from its start and the position after each move. */
export const playedFrom = <P, M>(
  game: Game<P, M>,
  positions: readonly P[],
  moves: readonly M[],
): Played<P, M> => ({
  position: positions.at(-1)!,
  moves,
  movers: positions.slice(0, -1).map((each) => game.turn(each)),
});

export const playThrough = <P, M>(game: Game<P, M>, start: P, moves: readonly M[]): Played<P, M> =>
  playedFrom(game, positionsOf(game, start, moves), moves);
