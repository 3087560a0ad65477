// Who moves first. As in FIDE's rules, a game that was forfeited gave nobody a side.
import { remembered, seatIn } from '../tournament';
import type { Entrant } from '../tournament';

/** 1 is moving first and -1 is moving second. 0 stands for neither. */
type Side = 1 | 0 | -1;

export interface Sides {
  /** How many more times they have moved first than second. */
  balance: number;
  last: Side;
  /** The side that they cannot have again: it would be their third in a row, or put them three ahead. */
  barred: Side;
}

export function sidesAfter({ balance: before, last }: Sides, side: Side): Sides {
  const balance = before + side;
  const barred = side === last ? side : Math.abs(balance) >= 2 ? (Math.sign(balance) as Side) : 0;
  return { balance, last: side, barred };
}

export const sidesOf = remembered(({ id, games }: Entrant): Sides =>
  games
    .filter(({ matchId, ending }) => matchId !== null && !ending?.isForfeit)
    .map((game): Side => (seatIn(game, id) === 0 ? 1 : -1))
    .reduce(sidesAfter, { balance: 0, last: 0, barred: 0 }),
);

/** Negative if `a` should move first, positive if `b` should, and 0 if it makes no difference. */
export const compareSides = (a: Sides, b: Sides): number =>
  a.barred - b.barred || a.balance - b.balance || a.last - b.last;

/** Puts first whoever cannot move second again, then whoever has moved first less, then whoever did not last time. */
export const bySides = (a: Entrant, b: Entrant): [string, string] =>
  (compareSides(sidesOf(a), sidesOf(b)) || a.lot - b.lot) < 0 ? [a.id, b.id] : [b.id, a.id];
