// These functions decide who moves first. As in FIDE's rules, a forfeited game counts as neither side.
import { memoize, seatIn } from '../tournament';
import type { Entrant } from '../tournament';

/** 1 is moving first and -1 is moving second. 0 stands for neither. */
type Side = 1 | 0 | -1;

export interface Sides {
  /** How many more times the player has moved first than second. */
  balance: number;
  last: Side;
  /**
   * The side that the player cannot have next, because it would be their third in a row or put them three
   * ahead.
   */
  barred: Side;
}

export function sidesAfter({ balance: before, last }: Sides, side: Side): Sides {
  const balance = before + side;
  let barred: Side = 0;
  if (side === last) barred = side;
  else if (Math.abs(balance) >= 2) barred = Math.sign(balance) as Side;
  return { balance, last: side, barred };
}

export const sidesOf = memoize(({ id, games }: Entrant): Sides =>
  games
    .filter(({ matchId, ending }) => matchId !== null && !ending?.isForfeit)
    .map((game): Side => (seatIn(game, id) === 0 ? 1 : -1))
    .reduce(sidesAfter, { balance: 0, last: 0, barred: 0 }),
);

/**
 * The result is negative if `a` should move first, positive if `b` should, and 0 if it makes no difference.
 */
export const compareSides = (a: Sides, b: Sides): number =>
  a.barred - b.barred || a.balance - b.balance || a.last - b.last;

/**
 * The first move goes to the player who cannot move second again, then to the one who has moved first less
 * often, then to the one who moved second last time.
 */
export const bySides = (a: Entrant, b: Entrant): [string, string] =>
  (compareSides(sidesOf(a), sidesOf(b)) || a.lot - b.lot) < 0 ? [a.id, b.id] : [b.id, a.id];
