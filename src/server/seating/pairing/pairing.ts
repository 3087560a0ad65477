// Which seekers suit each other by rating, as pure functions.
import { SECOND } from '../../../protocol/constants';
import type { Terms } from '../../matches';
import { isProvisional } from '../../results';

export interface Seeker {
  userId: string;
  rating: NonNullable<Terms['hostRating']>;
  since: number;
  isGuest: boolean;
  /** Always true of a guest. */
  allowsGuests: boolean;
}

const NARROWEST_GAP = 50;
const WIDENING_PER_SECOND = 15;

const gapBetween = (a: Seeker, b: Seeker): number => Math.abs(a.rating.rating - b.rating.rating);

export function isFairMatch(a: Seeker, b: Seeker, now: number): boolean {
  if (a.userId === b.userId) return false;
  // Such a game is not rated, so ratings play no part.
  if (a.isGuest || b.isGuest) return a.allowsGuests && b.allowsGuests;
  // Two provisional ratings say too little to be worth any wait.
  if (isProvisional(a.rating) && isProvisional(b.rating)) return true;
  const waited = (now - Math.min(a.since, b.since)) / SECOND;
  return (
    gapBetween(a, b) <= NARROWEST_GAP + a.rating.deviation + b.rating.deviation + WIDENING_PER_SECOND * waited
  );
}

/** Those whose ratings let the seeker meet them now: the closest first, and of equals the longest waiting. */
export const possibleOpponents = <T extends Seeker>(
  seeker: Seeker,
  waiting: readonly T[],
  now: number,
): T[] =>
  waiting
    .filter((other) => isFairMatch(seeker, other, now))
    .sort((a, b) => gapBetween(seeker, a) - gapBetween(seeker, b) || a.since - b.since);

/** The one who waited starts, unless both are established and the other has started less often. */
export const joinerStarts = ({ rating: host }: Seeker, { rating: joiner }: Seeker): boolean =>
  !isProvisional(host) && !isProvisional(joiner) && joiner.starts < host.starts;
