// These pure functions work out from reviews how well and how fast someone plays.
import type { Seat } from '../../games/game';
import type { Evidence, JudgedMove } from '../../protocol/http';

/** A person can work out a win or a loss that is at most this many moves away. */
const IN_SIGHT = 4;
/** Anyone can learn this many opening plies by heart. */
const BY_HEART = 2;

/**
 * A position is hard when only one move keeps the win or the draw, and at least two others look just as good
 * for as far as a person can see.
 */
function isHard({ ply, before, best, options = [] }: JudgedMove): boolean {
  const unclear = options.filter((option) => (option.in ?? Infinity) > IN_SIGHT);
  const isUnclear = unclear.some(({ result }) => result === before);
  return ply >= BY_HEART && before !== 'loss' && best.length === 1 && isUnclear && unclear.length >= 3;
}

export interface ReviewedGame {
  userId: string;
  seat: Seat;
  movers: readonly Seat[];
  review: readonly JudgedMove[];
  /** The time spent on each move, as the match's `timing.spent` has it. */
  spent?: readonly number[];
}

function quartiles(values: number[]): Evidence['player']['moveTimes'] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)]!;
  return values.length > 0 ? [at(0.25), at(0.5), at(0.75)] : null;
}

export function sampleOf(games: ReviewedGame[]): Evidence['player'] {
  const moves = games.flatMap(({ seat, movers, review, spent = [] }) =>
    review
      .filter(({ ply }) => movers[ply] === seat)
      .map((move) => ({ ...move, ms: spent[move.ply + spent.length - movers.length] })),
  );
  const hard = moves.filter(isHard);
  return {
    players: new Set(games.map(({ userId }) => userId)).size,
    games: games.length,
    hard: hard.length,
    found: hard.filter(({ before, after }) => before === after).length,
    moveTimes: quartiles(moves.flatMap(({ ms }) => ms ?? [])),
    hardMoveTimes: quartiles(hard.flatMap(({ ms }) => ms ?? [])),
  };
}
