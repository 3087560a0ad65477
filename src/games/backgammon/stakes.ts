// This works out what a large win is worth at a match score. A mars is worth nothing to a side that needs one point.
import { otherSeat } from '../game';
import type { Seat } from '../game';
import { MARS } from './ending';
import type { Stakes } from './engine';
import { CHECKERS, sideOf } from './position';
import type { BackgammonPosition, Variant } from './position';

/** A match is modelled as even games, of which a `share` is won by `large` points and the rest by one. */
const MARGINS: Record<Variant, { large: number; share: number; most: number }> = {
  standard: { large: MARS, share: 0.27, most: MARS },
  mahbousa: { large: MARS, share: 0.4, most: MARS },
  thirtyOne: { large: 7, share: 0.5, most: CHECKERS },
};

/** A single game is played as it is scored, so that a mars counts double. */
const SINGLE_GAME: Stakes = [1, 1];
/** A side still prefers a larger win when that cannot change the match. */
const LEAST_STAKE = 0.02;

const known = new Map<string, number>();

/** Returns a side's chance to win a match in which it needs `own` more points, and its opponent `other`. */
function matchChance(variant: Variant, own: number, other: number): number {
  if (own <= 0 || other <= 0) return Number(own <= 0);
  const key = `${variant} ${own} ${other}`;
  if (!known.has(key)) {
    const { large, share } = MARGINS[variant];
    const afterGameOf = (points: number): number =>
      (matchChance(variant, own - points, other) + matchChance(variant, own, other - points)) / 2;
    known.set(key, share * afterGameOf(large) + (1 - share) * afterGameOf(1));
  }
  return known.get(key)!;
}

function stakeOf(variant: Variant, own: number, other: number): number {
  const { large, most } = MARGINS[variant];
  const plainWin = matchChance(variant, own - 1, other);
  const unit = (plainWin - matchChance(variant, own, other - 1)) / 2;
  const perPoint = (matchChance(variant, own - large, other) - plainWin) / (large - 1);
  return Math.max(LEAST_STAKE, (perPoint * (most - 1)) / unit);
}

export function stakesFor({ variant, matchTo, score }: BackgammonPosition, seat: Seat): Stakes {
  if (matchTo === 1) return SINGLE_GAME;
  const [own, other] = [matchTo - sideOf(score, seat), matchTo - sideOf(score, otherSeat(seat))];
  return [stakeOf(variant, own, other), stakeOf(variant, other, own)];
}

/** A match of ٣١ has much more than a point on each game. Dividing by this keeps its equities on the usual scale. */
export function sizeOf({ variant, matchTo }: BackgammonPosition, [own, other]: Stakes): number {
  const { large, share, most } = MARGINS[variant];
  if (variant !== 'thirtyOne' || matchTo === 1) return 1;
  return 1 + ((share * (large - 1)) / (most - 1)) * ((own + other) / 2);
}
