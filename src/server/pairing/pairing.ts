import { SECOND } from '../../protocol/constants';
import { isProvisional } from '../ratings/ratings';
import type { Rating } from '../ratings/ratings';

export interface Seeker {
  userId: string;
  rating: Rating;
  since: number;
  /** Players this one has blocked, or is blocked by. */
  avoids: ReadonlySet<string>;
}

const NARROWEST_GAP = 50;
const WIDENING_PER_SECOND = 15;

const gapBetween = (a: Seeker, b: Seeker): number => Math.abs(a.rating.rating - b.rating.rating);

function canMeet(a: Seeker, b: Seeker, now: number): boolean {
  if (a.userId === b.userId || a.avoids.has(b.userId) || b.avoids.has(a.userId)) return false;
  // Two provisional ratings say too little to be worth any wait.
  if (isProvisional(a.rating) && isProvisional(b.rating)) return true;
  const waited = (now - Math.min(a.since, b.since)) / SECOND;
  return (
    gapBetween(a, b) <= NARROWEST_GAP + a.rating.deviation + b.rating.deviation + WIDENING_PER_SECOND * waited
  );
}

/** Those the seeker may meet now: the closest rating first, and of equals the longest waiting. */
export const suitors = <T extends Seeker>(seeker: Seeker, waiting: readonly T[], now: number): T[] =>
  waiting
    .filter((other) => canMeet(seeker, other, now))
    .sort((a, b) => gapBetween(seeker, a) - gapBetween(seeker, b) || a.since - b.since);

/** The one who waited starts, unless both are established and the other has started less often. */
export const guestStarts = (host: Rating, guest: Rating): boolean =>
  !isProvisional(host) && !isProvisional(guest) && guest.starts < host.starts;
